# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_gh_global_optspecs
    string join \n help
end

function __fish_gh_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_gh_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_gh_using_subcommand
    set -l cmd (__fish_gh_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c gh -n "__fish_gh_needs_command" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_needs_command" -f -a "auth" -d 'See and choose who gh acts as'
complete -c gh -n "__fish_gh_needs_command" -f -a "browse" -d 'Print the address of a repository\'s page, or of an issue, commit or file in it'
complete -c gh -n "__fish_gh_needs_command" -f -a "codespace" -d 'Work with codespaces'
complete -c gh -n "__fish_gh_needs_command" -f -a "cs" -d 'Work with codespaces'
complete -c gh -n "__fish_gh_needs_command" -f -a "discussion" -d 'Work with discussions'
complete -c gh -n "__fish_gh_needs_command" -f -a "gist" -d 'Work with gists'
complete -c gh -n "__fish_gh_needs_command" -f -a "issue" -d 'Work with issues'
complete -c gh -n "__fish_gh_needs_command" -f -a "org" -d 'Work with organizations'
complete -c gh -n "__fish_gh_needs_command" -f -a "pr" -d 'Work with pull requests'
complete -c gh -n "__fish_gh_needs_command" -f -a "project" -d 'Work with projects'
complete -c gh -n "__fish_gh_needs_command" -f -a "release" -d 'Work with releases'
complete -c gh -n "__fish_gh_needs_command" -f -a "repo" -d 'Work with repositories'
complete -c gh -n "__fish_gh_needs_command" -f -a "skill" -d 'Work with skills for agents'
complete -c gh -n "__fish_gh_needs_command" -f -a "skills" -d 'Work with skills for agents'
complete -c gh -n "__fish_gh_needs_command" -f -a "cache" -d 'Work with Actions caches'
complete -c gh -n "__fish_gh_needs_command" -f -a "run" -d 'Work with workflow runs'
complete -c gh -n "__fish_gh_needs_command" -f -a "workflow" -d 'Work with workflows'
complete -c gh -n "__fish_gh_needs_command" -f -a "agent-task" -d 'Hand tasks to a coding agent'
complete -c gh -n "__fish_gh_needs_command" -f -a "agent-tasks" -d 'Hand tasks to a coding agent'
complete -c gh -n "__fish_gh_needs_command" -f -a "agent" -d 'Hand tasks to a coding agent'
complete -c gh -n "__fish_gh_needs_command" -f -a "agents" -d 'Hand tasks to a coding agent'
complete -c gh -n "__fish_gh_needs_command" -f -a "alias" -d 'Name your own shortcuts'
complete -c gh -n "__fish_gh_needs_command" -f -a "attestation" -d 'Check where artifacts came from'
complete -c gh -n "__fish_gh_needs_command" -f -a "at" -d 'Check where artifacts came from'
complete -c gh -n "__fish_gh_needs_command" -f -a "api" -d 'Send a request to GitHub\'s REST or GraphQL API, and print the answer'
complete -c gh -n "__fish_gh_needs_command" -f -a "copilot" -d 'Start Copilot'
complete -c gh -n "__fish_gh_needs_command" -f -a "completion" -d 'Print a script that completes gh\'s commands and flags'
complete -c gh -n "__fish_gh_needs_command" -f -a "config" -d 'Read and change gh\'s settings, which the world keeps'
complete -c gh -n "__fish_gh_needs_command" -f -a "extension" -d 'Work with extensions of gh'
complete -c gh -n "__fish_gh_needs_command" -f -a "extensions" -d 'Work with extensions of gh'
complete -c gh -n "__fish_gh_needs_command" -f -a "ext" -d 'Work with extensions of gh'
complete -c gh -n "__fish_gh_needs_command" -f -a "gpg-key" -d 'Work with your GPG keys'
complete -c gh -n "__fish_gh_needs_command" -f -a "label" -d 'Work with labels'
complete -c gh -n "__fish_gh_needs_command" -f -a "licenses" -d 'Show the licences of gh\'s parts'
complete -c gh -n "__fish_gh_needs_command" -f -a "preview" -d 'Try features before their release'
complete -c gh -n "__fish_gh_needs_command" -f -a "ruleset" -d 'Read a repository\'s rulesets'
complete -c gh -n "__fish_gh_needs_command" -f -a "rs" -d 'Read a repository\'s rulesets'
complete -c gh -n "__fish_gh_needs_command" -f -a "search" -d 'Search GitHub'
complete -c gh -n "__fish_gh_needs_command" -f -a "secret" -d 'Work with secrets'
complete -c gh -n "__fish_gh_needs_command" -f -a "ssh-key" -d 'Work with your SSH keys'
complete -c gh -n "__fish_gh_needs_command" -f -a "status" -d 'Show what needs your attention, across repositories'
complete -c gh -n "__fish_gh_needs_command" -f -a "variable" -d 'Work with Actions variables'
complete -c gh -n "__fish_gh_using_subcommand auth; and not __fish_seen_subcommand_from login logout refresh setup-git status switch token" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand auth; and not __fish_seen_subcommand_from login logout refresh setup-git status switch token" -f -a "login" -d 'Act as one of the world\'s users from now on'
complete -c gh -n "__fish_gh_using_subcommand auth; and not __fish_seen_subcommand_from login logout refresh setup-git status switch token" -f -a "logout" -d 'Stop acting as a user'
complete -c gh -n "__fish_gh_using_subcommand auth; and not __fish_seen_subcommand_from login logout refresh setup-git status switch token" -f -a "refresh" -d 'Change the scopes of the account that gh acts as'
complete -c gh -n "__fish_gh_using_subcommand auth; and not __fish_seen_subcommand_from login logout refresh setup-git status switch token" -f -a "setup-git" -d 'Make git act as the account that gh does'
complete -c gh -n "__fish_gh_using_subcommand auth; and not __fish_seen_subcommand_from login logout refresh setup-git status switch token" -f -a "status" -d 'Show who gh acts as, and who else has logged in'
complete -c gh -n "__fish_gh_using_subcommand auth; and not __fish_seen_subcommand_from login logout refresh setup-git status switch token" -f -a "switch" -d 'Act as another of the users who have logged in'
complete -c gh -n "__fish_gh_using_subcommand auth; and not __fish_seen_subcommand_from login logout refresh setup-git status switch token" -f -a "token" -d 'Print a user\'s token, which works in this world only'
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from login" -s p -l git-protocol -d 'How git is to reach this host' -r -f -a "ssh\t''
https\t''"
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from login" -s h -l hostname -d 'The host to log in to' -r
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from login" -s s -l scopes -d 'More scopes to ask for' -r
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from login" -s c -l clipboard -d 'Have the terminal copy the one-time code'
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from login" -l insecure-storage -d 'Keep out of the keyring, as standin always does'
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from login" -l skip-ssh-key -d 'Offer no SSH key, as standin never does'
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from login" -s w -l web -d 'Log in without a token'
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from login" -l with-token -d 'Read a token from stdin'
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from login" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from logout" -s h -l hostname -d 'The host of the account' -r
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from logout" -s u -l user -d 'The account\'s login' -r
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from logout" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from refresh" -s h -l hostname -d 'The host of the account' -r
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from refresh" -s r -l remove-scopes -d 'Scopes to give up, other than gist, read:org and repo' -r
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from refresh" -s s -l scopes -d 'Scopes to add' -r
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from refresh" -s c -l clipboard -d 'Have the terminal copy the one-time code'
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from refresh" -l insecure-storage -d 'Keep out of the keyring, as standin always does'
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from refresh" -l reset-scopes -d 'Go back to the fewest scopes'
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from refresh" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from setup-git" -s h -l hostname -d 'The host to set up' -r
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from setup-git" -s f -l force -d 'With --hostname, go on even if nobody is logged in there'
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from setup-git" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from status" -s h -l hostname -d 'Show only this host' -r
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from status" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from status" -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from status" -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from status" -s a -l active -d 'Show only the user that gh acts as'
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from status" -s t -l show-token -d 'Show tokens in full'
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from status" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from switch" -s h -l hostname -d 'The host of the account' -r
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from switch" -s u -l user -d 'The account\'s login' -r
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from switch" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from token" -s h -l hostname -d 'The host of the account' -r
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from token" -s u -l user -d 'The account\'s login' -r
complete -c gh -n "__fish_gh_using_subcommand auth; and __fish_seen_subcommand_from token" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand browse" -s b -l branch -d 'Look at this branch' -r
complete -c gh -n "__fish_gh_using_subcommand browse" -s c -l commit -d 'Look at this commit, or with no value at the latest' -r
complete -c gh -n "__fish_gh_using_subcommand browse" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand browse" -s a -l actions -d 'The page of its workflow runs'
complete -c gh -n "__fish_gh_using_subcommand browse" -l blame -d 'Show who last changed each line of the file'
complete -c gh -n "__fish_gh_using_subcommand browse" -s n -l no-browser -d 'Check that the repository exists, and say nothing but the address'
complete -c gh -n "__fish_gh_using_subcommand browse" -s p -l projects -d 'The page of its projects'
complete -c gh -n "__fish_gh_using_subcommand browse" -s r -l releases -d 'The page of its releases'
complete -c gh -n "__fish_gh_using_subcommand browse" -s s -l settings -d 'The page of its settings'
complete -c gh -n "__fish_gh_using_subcommand browse" -s w -l wiki -d 'Its wiki'
complete -c gh -n "__fish_gh_using_subcommand browse" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand codespace" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand cs" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand discussion; and not __fish_seen_subcommand_from comment create edit list ls view" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and not __fish_seen_subcommand_from comment create edit list ls view" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand discussion; and not __fish_seen_subcommand_from comment create edit list ls view" -f -a "comment" -d 'Add, edit or delete a discussion\'s comment or reply'
complete -c gh -n "__fish_gh_using_subcommand discussion; and not __fish_seen_subcommand_from comment create edit list ls view" -f -a "create" -d 'Start a discussion'
complete -c gh -n "__fish_gh_using_subcommand discussion; and not __fish_seen_subcommand_from comment create edit list ls view" -f -a "edit" -d 'Change a discussion\'s title, text, category or labels'
complete -c gh -n "__fish_gh_using_subcommand discussion; and not __fish_seen_subcommand_from comment create edit list ls view" -f -a "list" -d 'List a repository\'s discussions; by default, the open ones'
complete -c gh -n "__fish_gh_using_subcommand discussion; and not __fish_seen_subcommand_from comment create edit list ls view" -f -a "ls" -d 'List a repository\'s discussions; by default, the open ones'
complete -c gh -n "__fish_gh_using_subcommand discussion; and not __fish_seen_subcommand_from comment create edit list ls view" -f -a "view" -d 'Show a discussion, its comments, or the replies to one comment'
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from comment" -s b -l body -d 'The comment\'s text' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from comment" -s F -l body-file -d 'Take the text from a file, or from stdin with "-"' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from comment" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from comment" -l delete -d 'Delete the comment'
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from comment" -l edit -d 'Replace the comment\'s text'
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from comment" -l yes -d 'Delete without asking'
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from comment" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from create" -s b -l body -d 'The discussion\'s text' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from create" -s F -l body-file -d 'Take the text from a file, or from stdin with "-"' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from create" -s c -l category -d 'Its category, by name or slug' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from create" -s l -l label -d 'Add these labels' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from create" -s t -l title -d 'The discussion\'s title' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from create" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from create" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from edit" -l add-label -d 'Add these labels' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from edit" -s b -l body -d 'Replace the text' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from edit" -s F -l body-file -d 'Take the text from a file, or from stdin with "-"' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from edit" -s c -l category -d 'Move it to this category' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from edit" -l remove-label -d 'Take these labels off' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from edit" -s t -l title -d 'Replace the title' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from edit" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from edit" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from list" -l after -d 'Go on from this cursor' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from list" -l answered -d 'Only those that have an answer, or with =false those that lack one' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from list" -s A -l author -d 'Only those started by this user' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from list" -s c -l category -d 'Only those in this category' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from list" -s l -l label -d 'Only those with all of these labels' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from list" -s L -l limit -d 'The most discussions to list' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from list" -l order -d 'Which way to sort' -r -f -a "asc\t''
desc\t''"
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from list" -s S -l search -d 'Only those that this search finds' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from list" -l sort -d 'What to sort by' -r -f -a "created\t''
updated\t''"
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from list" -s s -l state -d 'Only those in this state' -r -f -a "open\t''
closed\t''
all\t''"
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from list" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from list" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from list" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from list" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from list" -s w -l web -d 'Print the address of the list\'s page'
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from list" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from ls" -l after -d 'Go on from this cursor' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from ls" -l answered -d 'Only those that have an answer, or with =false those that lack one' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from ls" -s A -l author -d 'Only those started by this user' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from ls" -s c -l category -d 'Only those in this category' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from ls" -s l -l label -d 'Only those with all of these labels' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from ls" -s L -l limit -d 'The most discussions to list' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from ls" -l order -d 'Which way to sort' -r -f -a "asc\t''
desc\t''"
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from ls" -s S -l search -d 'Only those that this search finds' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from ls" -l sort -d 'What to sort by' -r -f -a "created\t''
updated\t''"
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from ls" -s s -l state -d 'Only those in this state' -r -f -a "open\t''
closed\t''
all\t''"
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from ls" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from ls" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from ls" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from ls" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from ls" -s w -l web -d 'Print the address of the list\'s page'
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from ls" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from view" -l after -d 'Go on from this cursor' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from view" -s L -l limit -d 'The most comments or replies to list' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from view" -l order -d 'Which comments or replies come first' -r -f -a "oldest\t''
newest\t''"
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from view" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from view" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from view" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from view" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from view" -s c -l comments -d 'Show its comments'
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from view" -s w -l web -d 'Print the address of its page'
complete -c gh -n "__fish_gh_using_subcommand discussion; and __fish_seen_subcommand_from view" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand gist; and not __fish_seen_subcommand_from clone create new delete edit list ls rename view" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand gist; and not __fish_seen_subcommand_from clone create new delete edit list ls rename view" -f -a "clone" -d 'Clone a gist'
complete -c gh -n "__fish_gh_using_subcommand gist; and not __fish_seen_subcommand_from clone create new delete edit list ls rename view" -f -a "create" -d 'Make a gist of files, or of stdin'
complete -c gh -n "__fish_gh_using_subcommand gist; and not __fish_seen_subcommand_from clone create new delete edit list ls rename view" -f -a "new" -d 'Make a gist of files, or of stdin'
complete -c gh -n "__fish_gh_using_subcommand gist; and not __fish_seen_subcommand_from clone create new delete edit list ls rename view" -f -a "delete" -d 'Delete one of your gists'
complete -c gh -n "__fish_gh_using_subcommand gist; and not __fish_seen_subcommand_from clone create new delete edit list ls rename view" -f -a "edit" -d 'Change one of your gists'
complete -c gh -n "__fish_gh_using_subcommand gist; and not __fish_seen_subcommand_from clone create new delete edit list ls rename view" -f -a "list" -d 'List your gists'
complete -c gh -n "__fish_gh_using_subcommand gist; and not __fish_seen_subcommand_from clone create new delete edit list ls rename view" -f -a "ls" -d 'List your gists'
complete -c gh -n "__fish_gh_using_subcommand gist; and not __fish_seen_subcommand_from clone create new delete edit list ls rename view" -f -a "rename" -d 'Rename a file in one of your gists'
complete -c gh -n "__fish_gh_using_subcommand gist; and not __fish_seen_subcommand_from clone create new delete edit list ls rename view" -f -a "view" -d 'Show a gist'
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from clone" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from create" -s d -l desc -d 'What it is about' -r
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from create" -s f -l filename -d 'The name of the file that comes from stdin' -r
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from create" -s p -l public -d 'List it for everyone to see (default "secret")'
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from create" -s w -l web -d 'Open its page afterwards'
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from create" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from new" -s d -l desc -d 'What it is about' -r
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from new" -s f -l filename -d 'The name of the file that comes from stdin' -r
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from new" -s p -l public -d 'List it for everyone to see (default "secret")'
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from new" -s w -l web -d 'Open its page afterwards'
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from new" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from delete" -l yes -d 'Do not ask first'
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from delete" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from edit" -s a -l add -d 'Add this file' -r
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from edit" -s d -l desc -d 'Its new description' -r
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from edit" -s f -l filename -d 'The file of the gist to change' -r
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from edit" -s r -l remove -d 'Remove this file' -r
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from edit" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from list" -l filter -d 'Only those whose description or file names match this regular expression' -r
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from list" -s L -l limit -d 'The most gists to list' -r
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from list" -l include-content -d 'Let the filter search the files too, and show the lines that match'
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from list" -l public -d 'Only the public ones'
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from list" -l secret -d 'Only the secret ones'
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from list" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from ls" -l filter -d 'Only those whose description or file names match this regular expression' -r
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from ls" -s L -l limit -d 'The most gists to list' -r
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from ls" -l include-content -d 'Let the filter search the files too, and show the lines that match'
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from ls" -l public -d 'Only the public ones'
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from ls" -l secret -d 'Only the secret ones'
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from ls" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from rename" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from view" -s f -l filename -d 'Show only this file' -r
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from view" -l allow-escape-sequences -d 'Print a file even if it holds a terminal\'s escape sequences'
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from view" -l files -d 'Show only the files\' names'
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from view" -s r -l raw -d 'Print Markdown as it was written'
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from view" -s w -l web -d 'Open its page'
complete -c gh -n "__fish_gh_using_subcommand gist; and __fish_seen_subcommand_from view" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand issue; and not __fish_seen_subcommand_from create new list ls status close comment delete develop edit lock pin reopen transfer unlock unpin view" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and not __fish_seen_subcommand_from create new list ls status close comment delete develop edit lock pin reopen transfer unlock unpin view" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand issue; and not __fish_seen_subcommand_from create new list ls status close comment delete develop edit lock pin reopen transfer unlock unpin view" -f -a "create" -d 'Open an issue'
complete -c gh -n "__fish_gh_using_subcommand issue; and not __fish_seen_subcommand_from create new list ls status close comment delete develop edit lock pin reopen transfer unlock unpin view" -f -a "new" -d 'Open an issue'
complete -c gh -n "__fish_gh_using_subcommand issue; and not __fish_seen_subcommand_from create new list ls status close comment delete develop edit lock pin reopen transfer unlock unpin view" -f -a "list" -d 'List a repository\'s issues, newest first'
complete -c gh -n "__fish_gh_using_subcommand issue; and not __fish_seen_subcommand_from create new list ls status close comment delete develop edit lock pin reopen transfer unlock unpin view" -f -a "ls" -d 'List a repository\'s issues, newest first'
complete -c gh -n "__fish_gh_using_subcommand issue; and not __fish_seen_subcommand_from create new list ls status close comment delete develop edit lock pin reopen transfer unlock unpin view" -f -a "status" -d 'Show the open issues that concern you'
complete -c gh -n "__fish_gh_using_subcommand issue; and not __fish_seen_subcommand_from create new list ls status close comment delete develop edit lock pin reopen transfer unlock unpin view" -f -a "close" -d 'Close an issue'
complete -c gh -n "__fish_gh_using_subcommand issue; and not __fish_seen_subcommand_from create new list ls status close comment delete develop edit lock pin reopen transfer unlock unpin view" -f -a "comment" -d 'Comment on an issue, or change or delete your latest comment'
complete -c gh -n "__fish_gh_using_subcommand issue; and not __fish_seen_subcommand_from create new list ls status close comment delete develop edit lock pin reopen transfer unlock unpin view" -f -a "delete" -d 'Delete an issue for good'
complete -c gh -n "__fish_gh_using_subcommand issue; and not __fish_seen_subcommand_from create new list ls status close comment delete develop edit lock pin reopen transfer unlock unpin view" -f -a "develop" -d 'Make a branch that is linked to an issue, or list those that are'
complete -c gh -n "__fish_gh_using_subcommand issue; and not __fish_seen_subcommand_from create new list ls status close comment delete develop edit lock pin reopen transfer unlock unpin view" -f -a "edit" -d 'Change one or more issues of a repository'
complete -c gh -n "__fish_gh_using_subcommand issue; and not __fish_seen_subcommand_from create new list ls status close comment delete develop edit lock pin reopen transfer unlock unpin view" -f -a "lock" -d 'Let only collaborators comment on an issue'
complete -c gh -n "__fish_gh_using_subcommand issue; and not __fish_seen_subcommand_from create new list ls status close comment delete develop edit lock pin reopen transfer unlock unpin view" -f -a "pin" -d 'Keep an issue at the top of the repository\'s list'
complete -c gh -n "__fish_gh_using_subcommand issue; and not __fish_seen_subcommand_from create new list ls status close comment delete develop edit lock pin reopen transfer unlock unpin view" -f -a "reopen" -d 'Open a closed issue again'
complete -c gh -n "__fish_gh_using_subcommand issue; and not __fish_seen_subcommand_from create new list ls status close comment delete develop edit lock pin reopen transfer unlock unpin view" -f -a "transfer" -d 'Move an issue to another repository'
complete -c gh -n "__fish_gh_using_subcommand issue; and not __fish_seen_subcommand_from create new list ls status close comment delete develop edit lock pin reopen transfer unlock unpin view" -f -a "unlock" -d 'Let everyone comment on an issue again'
complete -c gh -n "__fish_gh_using_subcommand issue; and not __fish_seen_subcommand_from create new list ls status close comment delete develop edit lock pin reopen transfer unlock unpin view" -f -a "unpin" -d 'Take an issue off the top of the repository\'s list'
complete -c gh -n "__fish_gh_using_subcommand issue; and not __fish_seen_subcommand_from create new list ls status close comment delete develop edit lock pin reopen transfer unlock unpin view" -f -a "view" -d 'Show an issue: its title, state, people, labels and text'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from create" -s a -l assignee -d 'Assign these users ("@me" is you)' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from create" -l attach -d 'Upload a picture or a video, as FILE or "FILE#ALT TEXT", and show it where the text links to it, else at the end' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from create" -l blocked-by -d 'Issues, by number or URL, that hold this one up' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from create" -l blocking -d 'Issues, by number or URL, that this one holds up' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from create" -s b -l body -d 'The issue\'s text' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from create" -s F -l body-file -d 'Take the text from a file, or from stdin with "-"' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from create" -s l -l label -d 'Add these labels' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from create" -s m -l milestone -d 'Put it in this milestone' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from create" -l parent -d 'Make it a sub-issue of the issue with this number or URL' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from create" -s p -l project -d 'Add it to these projects' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from create" -l recover -d 'Go on from the file that a failed attempt saved' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from create" -s T -l template -d 'Start the text from this template' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from create" -s t -l title -d 'The issue\'s title' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from create" -l type -d 'Give it this issue type' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from create" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from create" -s e -l editor -d 'Write the title and the text in your editor'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from create" -s w -l web -d 'Print the address of the form, filled in'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from create" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from new" -s a -l assignee -d 'Assign these users ("@me" is you)' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from new" -l attach -d 'Upload a picture or a video, as FILE or "FILE#ALT TEXT", and show it where the text links to it, else at the end' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from new" -l blocked-by -d 'Issues, by number or URL, that hold this one up' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from new" -l blocking -d 'Issues, by number or URL, that this one holds up' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from new" -s b -l body -d 'The issue\'s text' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from new" -s F -l body-file -d 'Take the text from a file, or from stdin with "-"' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from new" -s l -l label -d 'Add these labels' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from new" -s m -l milestone -d 'Put it in this milestone' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from new" -l parent -d 'Make it a sub-issue of the issue with this number or URL' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from new" -s p -l project -d 'Add it to these projects' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from new" -l recover -d 'Go on from the file that a failed attempt saved' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from new" -s T -l template -d 'Start the text from this template' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from new" -s t -l title -d 'The issue\'s title' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from new" -l type -d 'Give it this issue type' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from new" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from new" -s e -l editor -d 'Write the title and the text in your editor'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from new" -s w -l web -d 'Print the address of the form, filled in'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from new" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from list" -l app -d 'Only those opened by this GitHub App' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from list" -s a -l assignee -d 'Only those assigned to this user' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from list" -s A -l author -d 'Only those opened by this user' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from list" -s l -l label -d 'Only those with all of these labels' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from list" -s L -l limit -d 'The most to list' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from list" -s S -l search -d 'Only those that this search finds' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from list" -l mention -d 'Only those that mention this user' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from list" -s m -l milestone -d 'Only those in the milestone with this number or title' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from list" -s s -l state -d 'Only those in this state' -r -f -a "open\t''
closed\t''
all\t''"
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from list" -l type -d 'Only those of this issue type' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from list" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from list" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from list" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from list" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from list" -s w -l web -d 'Print the address of the list\'s page'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from list" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from ls" -l app -d 'Only those opened by this GitHub App' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from ls" -s a -l assignee -d 'Only those assigned to this user' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from ls" -s A -l author -d 'Only those opened by this user' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from ls" -s l -l label -d 'Only those with all of these labels' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from ls" -s L -l limit -d 'The most to list' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from ls" -s S -l search -d 'Only those that this search finds' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from ls" -l mention -d 'Only those that mention this user' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from ls" -s m -l milestone -d 'Only those in the milestone with this number or title' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from ls" -s s -l state -d 'Only those in this state' -r -f -a "open\t''
closed\t''
all\t''"
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from ls" -l type -d 'Only those of this issue type' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from ls" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from ls" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from ls" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from ls" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from ls" -s w -l web -d 'Print the address of the list\'s page'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from ls" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from status" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from status" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from status" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from status" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from status" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from close" -s c -l comment -d 'Post this comment first' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from close" -l duplicate-of -d 'The number or URL of the issue that this one repeats' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from close" -s r -l reason -d 'Why it is closed' -r -f -a "completed\t''
not planned\t''
duplicate\t''"
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from close" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from close" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from comment" -l attach -d 'Upload a picture or a video, as FILE or "FILE#ALT TEXT", and show it where the text links to it, else at the end' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from comment" -s b -l body -d 'What to say' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from comment" -s F -l body-file -d 'Take what to say from a file, or from stdin with "-"' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from comment" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from comment" -l create-if-none -d 'With --edit-last, write a new comment if you have none'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from comment" -l delete-last -d 'Delete your latest comment'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from comment" -l edit-last -d 'Change your latest comment'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from comment" -s e -l editor -d 'Write the comment in your editor'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from comment" -s w -l web -d 'Print the address of the page to write it on'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from comment" -l yes -d 'With --delete-last, do not ask first'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from comment" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from delete" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from delete" -l confirm -d 'use `--yes` instead'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from delete" -l yes -d 'Do not ask first'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from delete" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from develop" -s b -l base -d 'The remote branch to start from' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from develop" -l branch-repo -d 'Make the branch in this repository' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from develop" -s i -l issue-repo -d 'use `--repo` instead' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from develop" -s n -l name -d 'What to call the branch' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from develop" -l worktree -d 'With --checkout, put the branch in a new worktree here' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from develop" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from develop" -s c -l checkout -d 'Switch to the branch'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from develop" -s l -l list -d 'List the issue\'s branches'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from develop" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from edit" -l add-assignee -d 'Assign these users too ("@me" is you)' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from edit" -l add-label -d 'Add these labels' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from edit" -l add-project -d 'Add it to these projects' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from edit" -l attach -d 'Upload a picture or a video, as FILE or "FILE#ALT TEXT", and show it where the text links to it, else at the end' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from edit" -s b -l body -d 'Replace the text' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from edit" -s F -l body-file -d 'Replace the text with a file\'s, or with stdin for "-"' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from edit" -s m -l milestone -d 'Move it to this milestone' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from edit" -l remove-assignee -d 'Unassign these users ("@me" is you)' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from edit" -l remove-label -d 'Take these labels off' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from edit" -l remove-project -d 'Take it out of these projects' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from edit" -s t -l title -d 'Replace the title' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from edit" -l add-blocked-by -d 'Note that these issues hold it up' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from edit" -l add-blocking -d 'Note that it holds these issues up' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from edit" -l add-sub-issue -d 'Make these issues its sub-issues' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from edit" -l parent -d 'Make it a sub-issue of this issue' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from edit" -l remove-blocked-by -d 'Note that these issues no longer hold it up' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from edit" -l remove-blocking -d 'Note that it no longer holds these issues up' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from edit" -l remove-sub-issue -d 'Part it from these sub-issues' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from edit" -l type -d 'Give it this issue type' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from edit" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from edit" -l remove-milestone -d 'Take it out of its milestone'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from edit" -l remove-parent -d 'Part it from its parent'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from edit" -l remove-type -d 'Leave it with no issue type'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from edit" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from lock" -s r -l reason -d 'Why: off_topic, resolved, spam or too_heated' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from lock" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from lock" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from pin" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from pin" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from reopen" -s c -l comment -d 'Post this comment first' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from reopen" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from reopen" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from transfer" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from transfer" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from unlock" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from unlock" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from unpin" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from unpin" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from view" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from view" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from view" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from view" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from view" -s c -l comments -d 'Show its comments'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from view" -s w -l web -d 'Print the address of its page'
complete -c gh -n "__fish_gh_using_subcommand issue; and __fish_seen_subcommand_from view" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand org; and not __fish_seen_subcommand_from list ls" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand org; and not __fish_seen_subcommand_from list ls" -f -a "list" -d 'List the organizations that you belong to'
complete -c gh -n "__fish_gh_using_subcommand org; and not __fish_seen_subcommand_from list ls" -f -a "ls" -d 'List the organizations that you belong to'
complete -c gh -n "__fish_gh_using_subcommand org; and __fish_seen_subcommand_from list" -s L -l limit -d 'The most organizations to list' -r
complete -c gh -n "__fish_gh_using_subcommand org; and __fish_seen_subcommand_from list" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand org; and __fish_seen_subcommand_from ls" -s L -l limit -d 'The most organizations to list' -r
complete -c gh -n "__fish_gh_using_subcommand org; and __fish_seen_subcommand_from ls" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand pr; and not __fish_seen_subcommand_from create new list ls status checkout co checks close comment diff edit lock merge ready reopen revert review unlock update-branch view" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and not __fish_seen_subcommand_from create new list ls status checkout co checks close comment diff edit lock merge ready reopen revert review unlock update-branch view" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand pr; and not __fish_seen_subcommand_from create new list ls status checkout co checks close comment diff edit lock merge ready reopen revert review unlock update-branch view" -f -a "create" -d 'Open a pull request'
complete -c gh -n "__fish_gh_using_subcommand pr; and not __fish_seen_subcommand_from create new list ls status checkout co checks close comment diff edit lock merge ready reopen revert review unlock update-branch view" -f -a "new" -d 'Open a pull request'
complete -c gh -n "__fish_gh_using_subcommand pr; and not __fish_seen_subcommand_from create new list ls status checkout co checks close comment diff edit lock merge ready reopen revert review unlock update-branch view" -f -a "list" -d 'List a repository\'s pull requests, newest first'
complete -c gh -n "__fish_gh_using_subcommand pr; and not __fish_seen_subcommand_from create new list ls status checkout co checks close comment diff edit lock merge ready reopen revert review unlock update-branch view" -f -a "ls" -d 'List a repository\'s pull requests, newest first'
complete -c gh -n "__fish_gh_using_subcommand pr; and not __fish_seen_subcommand_from create new list ls status checkout co checks close comment diff edit lock merge ready reopen revert review unlock update-branch view" -f -a "status" -d 'Show the current branch\'s pull request, your own, and those that await your review'
complete -c gh -n "__fish_gh_using_subcommand pr; and not __fish_seen_subcommand_from create new list ls status checkout co checks close comment diff edit lock merge ready reopen revert review unlock update-branch view" -f -a "checkout" -d 'Check out a pull request\'s branch'
complete -c gh -n "__fish_gh_using_subcommand pr; and not __fish_seen_subcommand_from create new list ls status checkout co checks close comment diff edit lock merge ready reopen revert review unlock update-branch view" -f -a "co" -d 'Check out a pull request\'s branch'
complete -c gh -n "__fish_gh_using_subcommand pr; and not __fish_seen_subcommand_from create new list ls status checkout co checks close comment diff edit lock merge ready reopen revert review unlock update-branch view" -f -a "checks" -d 'Show the checks of a pull request'
complete -c gh -n "__fish_gh_using_subcommand pr; and not __fish_seen_subcommand_from create new list ls status checkout co checks close comment diff edit lock merge ready reopen revert review unlock update-branch view" -f -a "close" -d 'Close a pull request without merging it'
complete -c gh -n "__fish_gh_using_subcommand pr; and not __fish_seen_subcommand_from create new list ls status checkout co checks close comment diff edit lock merge ready reopen revert review unlock update-branch view" -f -a "comment" -d 'Comment on a pull request, or change or delete your latest comment'
complete -c gh -n "__fish_gh_using_subcommand pr; and not __fish_seen_subcommand_from create new list ls status checkout co checks close comment diff edit lock merge ready reopen revert review unlock update-branch view" -f -a "diff" -d 'Show what a pull request changes'
complete -c gh -n "__fish_gh_using_subcommand pr; and not __fish_seen_subcommand_from create new list ls status checkout co checks close comment diff edit lock merge ready reopen revert review unlock update-branch view" -f -a "edit" -d 'Change a pull request\'s title, text, base, reviewers, assignees, labels or milestone'
complete -c gh -n "__fish_gh_using_subcommand pr; and not __fish_seen_subcommand_from create new list ls status checkout co checks close comment diff edit lock merge ready reopen revert review unlock update-branch view" -f -a "lock" -d 'Let only collaborators comment on a pull request'
complete -c gh -n "__fish_gh_using_subcommand pr; and not __fish_seen_subcommand_from create new list ls status checkout co checks close comment diff edit lock merge ready reopen revert review unlock update-branch view" -f -a "merge" -d 'Merge a pull request'
complete -c gh -n "__fish_gh_using_subcommand pr; and not __fish_seen_subcommand_from create new list ls status checkout co checks close comment diff edit lock merge ready reopen revert review unlock update-branch view" -f -a "ready" -d 'Mark a draft as ready for review, or make a draft of it again'
complete -c gh -n "__fish_gh_using_subcommand pr; and not __fish_seen_subcommand_from create new list ls status checkout co checks close comment diff edit lock merge ready reopen revert review unlock update-branch view" -f -a "reopen" -d 'Reopen a closed pull request'
complete -c gh -n "__fish_gh_using_subcommand pr; and not __fish_seen_subcommand_from create new list ls status checkout co checks close comment diff edit lock merge ready reopen revert review unlock update-branch view" -f -a "revert" -d 'Open a pull request that undoes a merged one'
complete -c gh -n "__fish_gh_using_subcommand pr; and not __fish_seen_subcommand_from create new list ls status checkout co checks close comment diff edit lock merge ready reopen revert review unlock update-branch view" -f -a "review" -d 'Approve a pull request, ask for changes, or leave a review comment'
complete -c gh -n "__fish_gh_using_subcommand pr; and not __fish_seen_subcommand_from create new list ls status checkout co checks close comment diff edit lock merge ready reopen revert review unlock update-branch view" -f -a "unlock" -d 'Let everyone comment on a pull request again'
complete -c gh -n "__fish_gh_using_subcommand pr; and not __fish_seen_subcommand_from create new list ls status checkout co checks close comment diff edit lock merge ready reopen revert review unlock update-branch view" -f -a "update-branch" -d 'Bring a pull request\'s branch up to date with its base'
complete -c gh -n "__fish_gh_using_subcommand pr; and not __fish_seen_subcommand_from create new list ls status checkout co checks close comment diff edit lock merge ready reopen revert review unlock update-branch view" -f -a "view" -d 'Show a pull request'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from create" -s a -l assignee -d 'Assign these users ("@me" is you)' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from create" -l attach -d 'Upload a picture or a video, as FILE or "FILE#ALT TEXT", and show it where the text links to it, else at the end' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from create" -s B -l base -d 'The branch to merge into' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from create" -s b -l body -d 'The pull request\'s text' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from create" -s F -l body-file -d 'Take the text from a file, or from stdin with "-"' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from create" -s H -l head -d 'The branch with the changes (default [current branch])' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from create" -s l -l label -d 'Add these labels' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from create" -s m -l milestone -d 'Put it in this milestone' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from create" -s p -l project -d 'Add it to these projects' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from create" -l recover -d 'Go on from the file that a failed attempt saved' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from create" -s r -l reviewer -d 'Ask these users or teams for a review' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from create" -s T -l template -d 'Start the text from this template' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from create" -s t -l title -d 'The pull request\'s title' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from create" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from create" -s d -l draft -d 'Open it as a draft'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from create" -l dry-run -d 'Print what would be opened; the branch may still be pushed'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from create" -s e -l editor -d 'Write the title and the text in your editor'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from create" -s f -l fill -d 'Take the title and the text from the commits'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from create" -l fill-first -d 'Take the title and the text from the first commit'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from create" -l fill-verbose -d 'Like --fill, with each commit\'s whole message'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from create" -l no-maintainer-edit -d 'Do not let maintainers push to the branch'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from create" -s w -l web -d 'Print the address of the form, filled in'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from create" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from new" -s a -l assignee -d 'Assign these users ("@me" is you)' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from new" -l attach -d 'Upload a picture or a video, as FILE or "FILE#ALT TEXT", and show it where the text links to it, else at the end' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from new" -s B -l base -d 'The branch to merge into' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from new" -s b -l body -d 'The pull request\'s text' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from new" -s F -l body-file -d 'Take the text from a file, or from stdin with "-"' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from new" -s H -l head -d 'The branch with the changes (default [current branch])' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from new" -s l -l label -d 'Add these labels' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from new" -s m -l milestone -d 'Put it in this milestone' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from new" -s p -l project -d 'Add it to these projects' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from new" -l recover -d 'Go on from the file that a failed attempt saved' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from new" -s r -l reviewer -d 'Ask these users or teams for a review' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from new" -s T -l template -d 'Start the text from this template' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from new" -s t -l title -d 'The pull request\'s title' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from new" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from new" -s d -l draft -d 'Open it as a draft'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from new" -l dry-run -d 'Print what would be opened; the branch may still be pushed'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from new" -s e -l editor -d 'Write the title and the text in your editor'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from new" -s f -l fill -d 'Take the title and the text from the commits'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from new" -l fill-first -d 'Take the title and the text from the first commit'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from new" -l fill-verbose -d 'Like --fill, with each commit\'s whole message'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from new" -l no-maintainer-edit -d 'Do not let maintainers push to the branch'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from new" -s w -l web -d 'Print the address of the form, filled in'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from new" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from list" -l app -d 'Only those opened by this GitHub App' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from list" -s a -l assignee -d 'Only those assigned to this user' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from list" -s A -l author -d 'Only those opened by this user' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from list" -s l -l label -d 'Only those with all of these labels' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from list" -s L -l limit -d 'The most to list' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from list" -s S -l search -d 'Only those that this search finds' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from list" -s B -l base -d 'Only those into this branch' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from list" -s d -l draft -d 'Only drafts, or with "=false" only the others' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from list" -s H -l head -d 'Only those from this branch, named without its owner' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from list" -s s -l state -d 'Only those in this state' -r -f -a "open\t''
closed\t''
merged\t''
all\t''"
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from list" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from list" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from list" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from list" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from list" -s w -l web -d 'Print the address of the list\'s page'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from list" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from ls" -l app -d 'Only those opened by this GitHub App' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from ls" -s a -l assignee -d 'Only those assigned to this user' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from ls" -s A -l author -d 'Only those opened by this user' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from ls" -s l -l label -d 'Only those with all of these labels' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from ls" -s L -l limit -d 'The most to list' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from ls" -s S -l search -d 'Only those that this search finds' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from ls" -s B -l base -d 'Only those into this branch' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from ls" -s d -l draft -d 'Only drafts, or with "=false" only the others' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from ls" -s H -l head -d 'Only those from this branch, named without its owner' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from ls" -s s -l state -d 'Only those in this state' -r -f -a "open\t''
closed\t''
merged\t''
all\t''"
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from ls" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from ls" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from ls" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from ls" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from ls" -s w -l web -d 'Print the address of the list\'s page'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from ls" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from status" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from status" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from status" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from status" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from status" -s c -l conflict-status -d 'Also say whether each has conflicts'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from status" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from checkout" -s b -l branch -d 'What to call the local branch (default [the name of the head branch])' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from checkout" -l worktree -d 'Check it out in a worktree at this path' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from checkout" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from checkout" -l detach -d 'Check out the commit, with no branch'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from checkout" -s f -l force -d 'Reset a local branch that has diverged'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from checkout" -l recurse-submodules -d 'Update the submodules afterwards'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from checkout" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from co" -s b -l branch -d 'What to call the local branch (default [the name of the head branch])' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from co" -l worktree -d 'Check it out in a worktree at this path' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from co" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from co" -l detach -d 'Check out the commit, with no branch'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from co" -s f -l force -d 'Reset a local branch that has diverged'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from co" -l recurse-submodules -d 'Update the submodules afterwards'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from co" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from checks" -s i -l interval -d 'With --watch, the seconds between looks (default 10)' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from checks" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from checks" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from checks" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from checks" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from checks" -l fail-fast -d 'With --watch, stop at the first failure'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from checks" -l required -d 'Only the checks that the base branch requires'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from checks" -l watch -d 'Wait until no check is pending'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from checks" -s w -l web -d 'Print the address of the checks\' page'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from checks" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from close" -s c -l comment -d 'Say this as you close it' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from close" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from close" -s d -l delete-branch -d 'Delete its branch, here and on GitHub'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from close" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from comment" -l attach -d 'Upload a picture or a video, as FILE or "FILE#ALT TEXT", and show it where the text links to it, else at the end' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from comment" -s b -l body -d 'What to say' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from comment" -s F -l body-file -d 'Take what to say from a file, or from stdin with "-"' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from comment" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from comment" -l create-if-none -d 'With --edit-last, write a new comment if you have none'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from comment" -l delete-last -d 'Delete your latest comment'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from comment" -l edit-last -d 'Change your latest comment'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from comment" -s e -l editor -d 'Write the comment in your editor'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from comment" -s w -l web -d 'Print the address of the page to write it on'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from comment" -l yes -d 'With --delete-last, do not ask first'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from comment" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from diff" -l color -d 'When to use colour' -r -f -a "always\t''
never\t''
auto\t''"
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from diff" -s e -l exclude -d 'Leave out the files that match these glob patterns' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from diff" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from diff" -l allow-escape-sequences -d 'Print the diff even if it has terminal escape sequences'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from diff" -l name-only -d 'List only the changed files'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from diff" -l patch -d 'Show each commit as an email'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from diff" -s w -l web -d 'Print the address of the diff\'s page'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from diff" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from edit" -l add-assignee -d 'Assign these users too ("@me" is you)' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from edit" -l add-label -d 'Add these labels' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from edit" -l add-project -d 'Add it to these projects' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from edit" -l attach -d 'Upload a picture or a video, as FILE or "FILE#ALT TEXT", and show it where the text links to it, else at the end' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from edit" -s b -l body -d 'Replace the text' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from edit" -s F -l body-file -d 'Replace the text with a file\'s, or with stdin for "-"' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from edit" -s m -l milestone -d 'Move it to this milestone' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from edit" -l remove-assignee -d 'Unassign these users ("@me" is you)' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from edit" -l remove-label -d 'Take these labels off' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from edit" -l remove-project -d 'Take it out of these projects' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from edit" -s t -l title -d 'Replace the title' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from edit" -l add-reviewer -d 'Ask these users or teams for a review, or ask them again' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from edit" -s B -l base -d 'Merge it into this branch instead' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from edit" -l remove-reviewer -d 'Stop asking these users or teams for a review' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from edit" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from edit" -l remove-milestone -d 'Take it out of its milestone'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from edit" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from lock" -s r -l reason -d 'Why: off_topic, resolved, spam or too_heated' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from lock" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from lock" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from merge" -s A -l author-email -d 'The email address of the merge commit\'s author' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from merge" -s b -l body -d 'The merge commit\'s message' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from merge" -s F -l body-file -d 'Take the message from a file, or from stdin with "-"' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from merge" -s d -l delete-branch -d 'Delete the branch afterwards, here and on GitHub' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from merge" -l match-head-commit -d 'Merge only if the branch is at this commit' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from merge" -s t -l subject -d 'The first line of the merge commit\'s message' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from merge" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from merge" -l admin -d 'Merge as an administrator, although requirements are not met'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from merge" -l auto -d 'Merge once the requirements are met'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from merge" -l disable-auto -d 'Call off an automatic merge'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from merge" -s m -l merge -d 'Make a merge commit'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from merge" -s r -l rebase -d 'Rebase the commits onto the base'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from merge" -s s -l squash -d 'Squash the commits into one'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from merge" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from ready" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from ready" -l undo -d 'Make it a draft'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from ready" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from reopen" -s c -l comment -d 'Say this as you reopen it' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from reopen" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from reopen" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from revert" -s b -l body -d 'The new pull request\'s text' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from revert" -s F -l body-file -d 'Take the text from a file, or from stdin with "-"' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from revert" -s t -l title -d 'The new pull request\'s title' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from revert" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from revert" -s d -l draft -d 'Open it as a draft'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from revert" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from review" -s b -l body -d 'The review\'s text' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from review" -s F -l body-file -d 'Take the text from a file, or from stdin with "-"' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from review" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from review" -s a -l approve -d 'Approve it'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from review" -s c -l comment -d 'Comment with no verdict'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from review" -s r -l request-changes -d 'Ask for changes'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from review" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from unlock" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from unlock" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from update-branch" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from update-branch" -l rebase -d 'Rebase the branch onto its base'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from update-branch" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from view" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from view" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from view" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from view" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from view" -s c -l comments -d 'Show the comments and reviews'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from view" -s w -l web -d 'Print the address of its page'
complete -c gh -n "__fish_gh_using_subcommand pr; and __fish_seen_subcommand_from view" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand project; and not __fish_seen_subcommand_from close copy create delete edit field-create field-delete field-list item-add item-archive item-create item-delete item-edit item-list link list ls mark-template unlink view" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand project; and not __fish_seen_subcommand_from close copy create delete edit field-create field-delete field-list item-add item-archive item-create item-delete item-edit item-list link list ls mark-template unlink view" -f -a "close" -d 'Close a project, or reopen it'
complete -c gh -n "__fish_gh_using_subcommand project; and not __fish_seen_subcommand_from close copy create delete edit field-create field-delete field-list item-add item-archive item-create item-delete item-edit item-list link list ls mark-template unlink view" -f -a "copy" -d 'Make a project with the fields of another'
complete -c gh -n "__fish_gh_using_subcommand project; and not __fish_seen_subcommand_from close copy create delete edit field-create field-delete field-list item-add item-archive item-create item-delete item-edit item-list link list ls mark-template unlink view" -f -a "create" -d 'Make a project'
complete -c gh -n "__fish_gh_using_subcommand project; and not __fish_seen_subcommand_from close copy create delete edit field-create field-delete field-list item-add item-archive item-create item-delete item-edit item-list link list ls mark-template unlink view" -f -a "delete" -d 'Delete a project'
complete -c gh -n "__fish_gh_using_subcommand project; and not __fish_seen_subcommand_from close copy create delete edit field-create field-delete field-list item-add item-archive item-create item-delete item-edit item-list link list ls mark-template unlink view" -f -a "edit" -d 'Change a project\'s title, description, readme or visibility'
complete -c gh -n "__fish_gh_using_subcommand project; and not __fish_seen_subcommand_from close copy create delete edit field-create field-delete field-list item-add item-archive item-create item-delete item-edit item-list link list ls mark-template unlink view" -f -a "field-create" -d 'Add a field to a project'
complete -c gh -n "__fish_gh_using_subcommand project; and not __fish_seen_subcommand_from close copy create delete edit field-create field-delete field-list item-add item-archive item-create item-delete item-edit item-list link list ls mark-template unlink view" -f -a "field-delete" -d 'Delete a field of a project'
complete -c gh -n "__fish_gh_using_subcommand project; and not __fish_seen_subcommand_from close copy create delete edit field-create field-delete field-list item-add item-archive item-create item-delete item-edit item-list link list ls mark-template unlink view" -f -a "field-list" -d 'List a project\'s fields'
complete -c gh -n "__fish_gh_using_subcommand project; and not __fish_seen_subcommand_from close copy create delete edit field-create field-delete field-list item-add item-archive item-create item-delete item-edit item-list link list ls mark-template unlink view" -f -a "item-add" -d 'Put an issue or a pull request in a project'
complete -c gh -n "__fish_gh_using_subcommand project; and not __fish_seen_subcommand_from close copy create delete edit field-create field-delete field-list item-add item-archive item-create item-delete item-edit item-list link list ls mark-template unlink view" -f -a "item-archive" -d 'Archive a project\'s item, or restore it'
complete -c gh -n "__fish_gh_using_subcommand project; and not __fish_seen_subcommand_from close copy create delete edit field-create field-delete field-list item-add item-archive item-create item-delete item-edit item-list link list ls mark-template unlink view" -f -a "item-create" -d 'Add a draft issue to a project'
complete -c gh -n "__fish_gh_using_subcommand project; and not __fish_seen_subcommand_from close copy create delete edit field-create field-delete field-list item-add item-archive item-create item-delete item-edit item-list link list ls mark-template unlink view" -f -a "item-delete" -d 'Take an item out of a project'
complete -c gh -n "__fish_gh_using_subcommand project; and not __fish_seen_subcommand_from close copy create delete edit field-create field-delete field-list item-add item-archive item-create item-delete item-edit item-list link list ls mark-template unlink view" -f -a "item-edit" -d 'Set one field of a project\'s item, or change a draft issue'
complete -c gh -n "__fish_gh_using_subcommand project; and not __fish_seen_subcommand_from close copy create delete edit field-create field-delete field-list item-add item-archive item-create item-delete item-edit item-list link list ls mark-template unlink view" -f -a "item-list" -d 'List a project\'s items'
complete -c gh -n "__fish_gh_using_subcommand project; and not __fish_seen_subcommand_from close copy create delete edit field-create field-delete field-list item-add item-archive item-create item-delete item-edit item-list link list ls mark-template unlink view" -f -a "link" -d 'Link a project to a repository or a team'
complete -c gh -n "__fish_gh_using_subcommand project; and not __fish_seen_subcommand_from close copy create delete edit field-create field-delete field-list item-add item-archive item-create item-delete item-edit item-list link list ls mark-template unlink view" -f -a "list" -d 'List a user\'s or an organisation\'s projects'
complete -c gh -n "__fish_gh_using_subcommand project; and not __fish_seen_subcommand_from close copy create delete edit field-create field-delete field-list item-add item-archive item-create item-delete item-edit item-list link list ls mark-template unlink view" -f -a "ls" -d 'List a user\'s or an organisation\'s projects'
complete -c gh -n "__fish_gh_using_subcommand project; and not __fish_seen_subcommand_from close copy create delete edit field-create field-delete field-list item-add item-archive item-create item-delete item-edit item-list link list ls mark-template unlink view" -f -a "mark-template" -d 'Make an organisation\'s project a template'
complete -c gh -n "__fish_gh_using_subcommand project; and not __fish_seen_subcommand_from close copy create delete edit field-create field-delete field-list item-add item-archive item-create item-delete item-edit item-list link list ls mark-template unlink view" -f -a "unlink" -d 'Part a project from a repository or a team'
complete -c gh -n "__fish_gh_using_subcommand project; and not __fish_seen_subcommand_from close copy create delete edit field-create field-delete field-list item-add item-archive item-create item-delete item-edit item-list link list ls mark-template unlink view" -f -a "view" -d 'Show a project: its title, description, readme and fields'
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from close" -l owner -d 'The user or organisation that has it ("@me" is you)' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from close" -l format -d 'Print the result in this format' -r -f -a "json\t''"
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from close" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from close" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from close" -l undo -d 'Reopen it'
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from close" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from copy" -l source-owner -d 'Who has the project ("@me" is you)' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from copy" -l target-owner -d 'Who gets the copy ("@me" is you)' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from copy" -l title -d 'The copy\'s title' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from copy" -l format -d 'Print the result in this format' -r -f -a "json\t''"
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from copy" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from copy" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from copy" -l drafts -d 'Copy its draft issues too'
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from copy" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from create" -l owner -d 'The user or organisation that gets it ("@me" is you)' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from create" -l title -d 'The project\'s title' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from create" -l format -d 'Print the result in this format' -r -f -a "json\t''"
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from create" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from create" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from create" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from delete" -l owner -d 'The user or organisation that has it ("@me" is you)' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from delete" -l format -d 'Print the result in this format' -r -f -a "json\t''"
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from delete" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from delete" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from delete" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from edit" -l owner -d 'The user or organisation that has it ("@me" is you)' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from edit" -s d -l description -d 'Replace the description' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from edit" -l readme -d 'Replace the readme' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from edit" -l title -d 'Replace the title' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from edit" -l visibility -d 'Who can see it' -r -f -a "PUBLIC\t''
PRIVATE\t''"
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from edit" -l format -d 'Print the result in this format' -r -f -a "json\t''"
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from edit" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from edit" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from edit" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from field-create" -l owner -d 'The user or organisation that has it ("@me" is you)' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from field-create" -l data-type -d 'What the field holds' -r -f -a "TEXT\t''
SINGLE_SELECT\t''
DATE\t''
NUMBER\t''"
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from field-create" -l name -d 'The field\'s name' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from field-create" -l single-select-options -d 'The options of a SINGLE_SELECT field' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from field-create" -l format -d 'Print the result in this format' -r -f -a "json\t''"
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from field-create" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from field-create" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from field-create" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from field-delete" -l id -d 'The field\'s id' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from field-delete" -l format -d 'Print the result in this format' -r -f -a "json\t''"
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from field-delete" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from field-delete" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from field-delete" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from field-list" -l owner -d 'The user or organisation that has it ("@me" is you)' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from field-list" -s L -l limit -d 'The most fields to list' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from field-list" -l format -d 'Print the result in this format' -r -f -a "json\t''"
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from field-list" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from field-list" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from field-list" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-add" -l owner -d 'The user or organisation that has it ("@me" is you)' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-add" -l url -d 'The address of the issue or pull request' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-add" -l format -d 'Print the result in this format' -r -f -a "json\t''"
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-add" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-add" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-add" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-archive" -l owner -d 'The user or organisation that has it ("@me" is you)' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-archive" -l id -d 'The item\'s id' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-archive" -l format -d 'Print the result in this format' -r -f -a "json\t''"
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-archive" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-archive" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-archive" -l undo -d 'Restore it'
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-archive" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-create" -l owner -d 'The user or organisation that has it ("@me" is you)' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-create" -l body -d 'The draft\'s text' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-create" -l title -d 'The draft\'s title' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-create" -l format -d 'Print the result in this format' -r -f -a "json\t''"
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-create" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-create" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-create" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-delete" -l owner -d 'The user or organisation that has it ("@me" is you)' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-delete" -l id -d 'The item\'s id' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-delete" -l format -d 'Print the result in this format' -r -f -a "json\t''"
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-delete" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-delete" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-delete" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-edit" -l owner -d 'The user or organisation that has it ("@me" is you)' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-edit" -l body -d 'Replace a draft\'s text' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-edit" -l date -d 'Set a date, as YYYY-MM-DD' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-edit" -l field -d 'The field\'s name' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-edit" -l field-id -d 'The field\'s id' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-edit" -l id -d 'The item\'s id, or a draft\'s' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-edit" -l iteration-id -d 'Set the iteration with this id' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-edit" -l number -d 'Set a number' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-edit" -l project-id -d 'The project\'s id' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-edit" -l single-select-option-id -d 'Set the option with this id' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-edit" -l text -d 'Set a text' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-edit" -l title -d 'Replace a draft\'s title' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-edit" -l url -d 'The address of the item\'s issue or pull request' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-edit" -l value -d 'Set this in the field that --field names' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-edit" -l format -d 'Print the result in this format' -r -f -a "json\t''"
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-edit" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-edit" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-edit" -l clear -d 'Empty the field'
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-edit" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-list" -l owner -d 'The user or organisation that has it ("@me" is you)' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-list" -l field -d 'Add a column for the field with this name' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-list" -l field-id -d 'Add a column for the field with this id' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-list" -s L -l limit -d 'The most items to list' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-list" -l query -d 'Only those that this filter finds' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-list" -l format -d 'Print the result in this format' -r -f -a "json\t''"
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-list" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-list" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from item-list" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from link" -l owner -d 'The user or organisation that has the project ("@me" is you)' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from link" -s R -l repo -d 'The repository' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from link" -s T -l team -d 'The team' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from link" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from list" -s L -l limit -d 'The most projects to list' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from list" -l owner -d 'Whose projects; by default yours' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from list" -l format -d 'Print the result in this format' -r -f -a "json\t''"
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from list" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from list" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from list" -l closed -d 'List the closed ones too'
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from list" -s w -l web -d 'Print the address of the list\'s page'
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from list" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from ls" -s L -l limit -d 'The most projects to list' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from ls" -l owner -d 'Whose projects; by default yours' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from ls" -l format -d 'Print the result in this format' -r -f -a "json\t''"
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from ls" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from ls" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from ls" -l closed -d 'List the closed ones too'
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from ls" -s w -l web -d 'Print the address of the list\'s page'
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from ls" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from mark-template" -l owner -d 'The user or organisation that has it ("@me" is you)' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from mark-template" -l format -d 'Print the result in this format' -r -f -a "json\t''"
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from mark-template" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from mark-template" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from mark-template" -l undo -d 'Make it an ordinary project again'
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from mark-template" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from unlink" -l owner -d 'The user or organisation that has the project ("@me" is you)' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from unlink" -s R -l repo -d 'The repository' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from unlink" -s T -l team -d 'The team' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from unlink" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from view" -l owner -d 'The user or organisation that has it ("@me" is you)' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from view" -l format -d 'Print the result in this format' -r -f -a "json\t''"
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from view" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from view" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from view" -s w -l web -d 'Print the address of its page'
complete -c gh -n "__fish_gh_using_subcommand project; and __fish_seen_subcommand_from view" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand release; and not __fish_seen_subcommand_from create new list ls delete delete-asset download edit upload verify verify-asset view" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand release; and not __fish_seen_subcommand_from create new list ls delete delete-asset download edit upload verify verify-asset view" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand release; and not __fish_seen_subcommand_from create new list ls delete delete-asset download edit upload verify verify-asset view" -f -a "create" -d 'Make a release, with any files as its assets'
complete -c gh -n "__fish_gh_using_subcommand release; and not __fish_seen_subcommand_from create new list ls delete delete-asset download edit upload verify verify-asset view" -f -a "new" -d 'Make a release, with any files as its assets'
complete -c gh -n "__fish_gh_using_subcommand release; and not __fish_seen_subcommand_from create new list ls delete delete-asset download edit upload verify verify-asset view" -f -a "list" -d 'List a repository\'s releases'
complete -c gh -n "__fish_gh_using_subcommand release; and not __fish_seen_subcommand_from create new list ls delete delete-asset download edit upload verify verify-asset view" -f -a "ls" -d 'List a repository\'s releases'
complete -c gh -n "__fish_gh_using_subcommand release; and not __fish_seen_subcommand_from create new list ls delete delete-asset download edit upload verify verify-asset view" -f -a "delete" -d 'Delete a release'
complete -c gh -n "__fish_gh_using_subcommand release; and not __fish_seen_subcommand_from create new list ls delete delete-asset download edit upload verify verify-asset view" -f -a "delete-asset" -d 'Delete a file of a release'
complete -c gh -n "__fish_gh_using_subcommand release; and not __fish_seen_subcommand_from create new list ls delete delete-asset download edit upload verify verify-asset view" -f -a "download" -d 'Download a release\'s assets, or its source'
complete -c gh -n "__fish_gh_using_subcommand release; and not __fish_seen_subcommand_from create new list ls delete delete-asset download edit upload verify verify-asset view" -f -a "edit" -d 'Change a release'
complete -c gh -n "__fish_gh_using_subcommand release; and not __fish_seen_subcommand_from create new list ls delete delete-asset download edit upload verify verify-asset view" -f -a "upload" -d 'Add files to a release'
complete -c gh -n "__fish_gh_using_subcommand release; and not __fish_seen_subcommand_from create new list ls delete delete-asset download edit upload verify verify-asset view" -f -a "verify" -d 'Check the attestation of a release; without a tag, of the latest'
complete -c gh -n "__fish_gh_using_subcommand release; and not __fish_seen_subcommand_from create new list ls delete delete-asset download edit upload verify verify-asset view" -f -a "verify-asset" -d 'Check a file against the attestation of a release; without a tag, of the latest'
complete -c gh -n "__fish_gh_using_subcommand release; and not __fish_seen_subcommand_from create new list ls delete delete-asset download edit upload verify verify-asset view" -f -a "view" -d 'Show a release; without a tag, the latest'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from create" -l discussion-category -d 'Start a discussion in this category' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from create" -l latest -d 'Whether it becomes the latest release' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from create" -s n -l notes -d 'The notes' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from create" -s F -l notes-file -d 'Read the notes from this file, or from stdin for "-"' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from create" -l notes-start-tag -d 'The tag that generated notes start from' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from create" -l target -d 'The branch or full SHA to tag, if not the default branch' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from create" -s t -l title -d 'The title' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from create" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from create" -s d -l draft -d 'Save it without publishing it'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from create" -l fail-on-no-commits -d 'Fail if there is no commit since the latest release'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from create" -l generate-notes -d 'Write the title and the notes from the merged pull requests'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from create" -l notes-from-tag -d 'Take the notes from the local tag\'s message, or its commit\'s'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from create" -s p -l prerelease -d 'Mark it as a pre-release'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from create" -l verify-tag -d 'Fail unless the tag exists already'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from create" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from new" -l discussion-category -d 'Start a discussion in this category' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from new" -l latest -d 'Whether it becomes the latest release' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from new" -s n -l notes -d 'The notes' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from new" -s F -l notes-file -d 'Read the notes from this file, or from stdin for "-"' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from new" -l notes-start-tag -d 'The tag that generated notes start from' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from new" -l target -d 'The branch or full SHA to tag, if not the default branch' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from new" -s t -l title -d 'The title' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from new" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from new" -s d -l draft -d 'Save it without publishing it'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from new" -l fail-on-no-commits -d 'Fail if there is no commit since the latest release'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from new" -l generate-notes -d 'Write the title and the notes from the merged pull requests'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from new" -l notes-from-tag -d 'Take the notes from the local tag\'s message, or its commit\'s'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from new" -s p -l prerelease -d 'Mark it as a pre-release'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from new" -l verify-tag -d 'Fail unless the tag exists already'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from new" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from list" -s L -l limit -d 'The most releases to list' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from list" -s O -l order -d 'Which way to sort them by date' -r -f -a "asc\t''
desc\t''"
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from list" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from list" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from list" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from list" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from list" -l exclude-drafts -d 'Leave drafts out'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from list" -l exclude-pre-releases -d 'Leave pre-releases out'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from list" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from ls" -s L -l limit -d 'The most releases to list' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from ls" -s O -l order -d 'Which way to sort them by date' -r -f -a "asc\t''
desc\t''"
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from ls" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from ls" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from ls" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from ls" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from ls" -l exclude-drafts -d 'Leave drafts out'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from ls" -l exclude-pre-releases -d 'Leave pre-releases out'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from ls" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from delete" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from delete" -l cleanup-tag -d 'Delete its tag too'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from delete" -s y -l yes -d 'Do not ask first'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from delete" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from delete-asset" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from delete-asset" -s y -l yes -d 'Do not ask first'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from delete-asset" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from download" -s A -l archive -d 'Download the source, as zip or tar.gz' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from download" -s D -l dir -d 'The folder to put the files in' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from download" -s O -l output -d 'The file to write the one asset to, or "-" for stdout' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from download" -s p -l pattern -d 'Only the assets whose names match these patterns' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from download" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from download" -l allow-escape-sequences -d 'Write to stdout even what could drive a terminal'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from download" -l clobber -d 'Overwrite files that exist'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from download" -l skip-existing -d 'Leave files that exist as they are'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from download" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from edit" -l discussion-category -d 'Start a discussion in this category' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from edit" -l draft -d 'Whether it is a draft' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from edit" -l latest -d 'Whether it is the latest release' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from edit" -s n -l notes -d 'The notes' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from edit" -s F -l notes-file -d 'Read the notes from this file, or from stdin for "-"' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from edit" -l prerelease -d 'Whether it is a pre-release' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from edit" -l tag -d 'The tag that it is to have' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from edit" -l target -d 'The branch or full SHA to tag, if the tag does not exist' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from edit" -s t -l title -d 'The title' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from edit" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from edit" -l verify-tag -d 'Fail unless the new tag exists already'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from edit" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from upload" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from upload" -l clobber -d 'Replace the assets that have the same names'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from upload" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from verify" -l custom-trusted-root -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from verify" -l format -d 'Print a verified attestation in this format' -r -f -a "json\t''"
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from verify" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from verify" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from verify" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from verify" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from verify-asset" -l custom-trusted-root -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from verify-asset" -l format -d 'Print a verified attestation in this format' -r -f -a "json\t''"
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from verify-asset" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from verify-asset" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from verify-asset" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from verify-asset" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from view" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from view" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from view" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from view" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from view" -s w -l web -d 'Print the address of the release\'s page'
complete -c gh -n "__fish_gh_using_subcommand release; and __fish_seen_subcommand_from view" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand repo; and not __fish_seen_subcommand_from create new list ls archive autolink clone delete deploy-key edit fork gitignore license read-dir read-file rename set-default sync unarchive view" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand repo; and not __fish_seen_subcommand_from create new list ls archive autolink clone delete deploy-key edit fork gitignore license read-dir read-file rename set-default sync unarchive view" -f -a "create" -d 'Make a repository'
complete -c gh -n "__fish_gh_using_subcommand repo; and not __fish_seen_subcommand_from create new list ls archive autolink clone delete deploy-key edit fork gitignore license read-dir read-file rename set-default sync unarchive view" -f -a "new" -d 'Make a repository'
complete -c gh -n "__fish_gh_using_subcommand repo; and not __fish_seen_subcommand_from create new list ls archive autolink clone delete deploy-key edit fork gitignore license read-dir read-file rename set-default sync unarchive view" -f -a "list" -d 'List the repositories of a user or an organization'
complete -c gh -n "__fish_gh_using_subcommand repo; and not __fish_seen_subcommand_from create new list ls archive autolink clone delete deploy-key edit fork gitignore license read-dir read-file rename set-default sync unarchive view" -f -a "ls" -d 'List the repositories of a user or an organization'
complete -c gh -n "__fish_gh_using_subcommand repo; and not __fish_seen_subcommand_from create new list ls archive autolink clone delete deploy-key edit fork gitignore license read-dir read-file rename set-default sync unarchive view" -f -a "archive" -d 'Archive a repository, which makes it read-only'
complete -c gh -n "__fish_gh_using_subcommand repo; and not __fish_seen_subcommand_from create new list ls archive autolink clone delete deploy-key edit fork gitignore license read-dir read-file rename set-default sync unarchive view" -f -a "autolink" -d 'Work with autolinks'
complete -c gh -n "__fish_gh_using_subcommand repo; and not __fish_seen_subcommand_from create new list ls archive autolink clone delete deploy-key edit fork gitignore license read-dir read-file rename set-default sync unarchive view" -f -a "clone" -d 'Clone a repository'
complete -c gh -n "__fish_gh_using_subcommand repo; and not __fish_seen_subcommand_from create new list ls archive autolink clone delete deploy-key edit fork gitignore license read-dir read-file rename set-default sync unarchive view" -f -a "delete" -d 'Delete a repository'
complete -c gh -n "__fish_gh_using_subcommand repo; and not __fish_seen_subcommand_from create new list ls archive autolink clone delete deploy-key edit fork gitignore license read-dir read-file rename set-default sync unarchive view" -f -a "deploy-key" -d 'Work with deploy keys'
complete -c gh -n "__fish_gh_using_subcommand repo; and not __fish_seen_subcommand_from create new list ls archive autolink clone delete deploy-key edit fork gitignore license read-dir read-file rename set-default sync unarchive view" -f -a "edit" -d 'Change a repository\'s settings'
complete -c gh -n "__fish_gh_using_subcommand repo; and not __fish_seen_subcommand_from create new list ls archive autolink clone delete deploy-key edit fork gitignore license read-dir read-file rename set-default sync unarchive view" -f -a "fork" -d 'Fork a repository'
complete -c gh -n "__fish_gh_using_subcommand repo; and not __fish_seen_subcommand_from create new list ls archive autolink clone delete deploy-key edit fork gitignore license read-dir read-file rename set-default sync unarchive view" -f -a "gitignore" -d 'Read gitignore templates'
complete -c gh -n "__fish_gh_using_subcommand repo; and not __fish_seen_subcommand_from create new list ls archive autolink clone delete deploy-key edit fork gitignore license read-dir read-file rename set-default sync unarchive view" -f -a "license" -d 'Read licence templates'
complete -c gh -n "__fish_gh_using_subcommand repo; and not __fish_seen_subcommand_from create new list ls archive autolink clone delete deploy-key edit fork gitignore license read-dir read-file rename set-default sync unarchive view" -f -a "read-dir" -d 'List a folder of a repository, without a clone'
complete -c gh -n "__fish_gh_using_subcommand repo; and not __fish_seen_subcommand_from create new list ls archive autolink clone delete deploy-key edit fork gitignore license read-dir read-file rename set-default sync unarchive view" -f -a "read-file" -d 'Print a file of a repository, without a clone'
complete -c gh -n "__fish_gh_using_subcommand repo; and not __fish_seen_subcommand_from create new list ls archive autolink clone delete deploy-key edit fork gitignore license read-dir read-file rename set-default sync unarchive view" -f -a "rename" -d 'Rename a repository'
complete -c gh -n "__fish_gh_using_subcommand repo; and not __fish_seen_subcommand_from create new list ls archive autolink clone delete deploy-key edit fork gitignore license read-dir read-file rename set-default sync unarchive view" -f -a "set-default" -d 'Choose the repository that gh works on in this checkout'
complete -c gh -n "__fish_gh_using_subcommand repo; and not __fish_seen_subcommand_from create new list ls archive autolink clone delete deploy-key edit fork gitignore license read-dir read-file rename set-default sync unarchive view" -f -a "sync" -d 'Bring a branch up to date with another repository\'s'
complete -c gh -n "__fish_gh_using_subcommand repo; and not __fish_seen_subcommand_from create new list ls archive autolink clone delete deploy-key edit fork gitignore license read-dir read-file rename set-default sync unarchive view" -f -a "unarchive" -d 'Take a repository out of the archive'
complete -c gh -n "__fish_gh_using_subcommand repo; and not __fish_seen_subcommand_from create new list ls archive autolink clone delete deploy-key edit fork gitignore license read-dir read-file rename set-default sync unarchive view" -f -a "view" -d 'Show a repository\'s description and README'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from create" -s d -l description -d 'What it is for' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from create" -l enable-issues -d 'Disable issues with `--disable-issues`' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from create" -l enable-wiki -d 'Disable wiki with `--disable-wiki`' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from create" -s g -l gitignore -d 'Start it with this gitignore template (not in standin)' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from create" -s h -l homepage -d 'The address of its home page' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from create" -s l -l license -d 'Start it with this licence (not in standin)' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from create" -s r -l remote -d 'The name of the source\'s remote for it' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from create" -s s -l source -d 'The local repository that it is for' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from create" -s t -l team -d 'Let this team of the organization read it' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from create" -s p -l template -d 'Start it with the files of this template' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from create" -l add-readme -d 'Start it with a README'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from create" -s c -l clone -d 'Clone it into this folder'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from create" -s y -l confirm -d 'Pass any argument to skip confirmation prompt'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from create" -l disable-issues -d 'Turn issues off'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from create" -l disable-wiki -d 'Turn the wiki off'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from create" -l include-all-branches -d 'Copy all of the template\'s branches'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from create" -l internal -d 'Make it visible within the enterprise'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from create" -l private -d 'Make it private'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from create" -l public -d 'Make it public'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from create" -l push -d 'Push the source\'s commits to it'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from create" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from new" -s d -l description -d 'What it is for' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from new" -l enable-issues -d 'Disable issues with `--disable-issues`' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from new" -l enable-wiki -d 'Disable wiki with `--disable-wiki`' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from new" -s g -l gitignore -d 'Start it with this gitignore template (not in standin)' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from new" -s h -l homepage -d 'The address of its home page' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from new" -s l -l license -d 'Start it with this licence (not in standin)' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from new" -s r -l remote -d 'The name of the source\'s remote for it' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from new" -s s -l source -d 'The local repository that it is for' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from new" -s t -l team -d 'Let this team of the organization read it' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from new" -s p -l template -d 'Start it with the files of this template' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from new" -l add-readme -d 'Start it with a README'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from new" -s c -l clone -d 'Clone it into this folder'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from new" -s y -l confirm -d 'Pass any argument to skip confirmation prompt'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from new" -l disable-issues -d 'Turn issues off'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from new" -l disable-wiki -d 'Turn the wiki off'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from new" -l include-all-branches -d 'Copy all of the template\'s branches'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from new" -l internal -d 'Make it visible within the enterprise'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from new" -l private -d 'Make it private'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from new" -l public -d 'Make it public'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from new" -l push -d 'Push the source\'s commits to it'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from new" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from list" -s l -l language -d 'Only those mostly in this language' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from list" -s L -l limit -d 'The most repositories to list' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from list" -l topic -d 'Only those with this topic' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from list" -l visibility -d 'Only those with this visibility' -r -f -a "public\t''
private\t''
internal\t''"
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from list" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from list" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from list" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from list" -l archived -d 'Only archived ones'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from list" -l fork -d 'Only forks'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from list" -l no-archived -d 'Leave out archived ones'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from list" -l private -d 'use `--visibility=private` instead'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from list" -l public -d 'use `--visibility=public` instead'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from list" -l source -d 'Leave out forks'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from list" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from ls" -s l -l language -d 'Only those mostly in this language' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from ls" -s L -l limit -d 'The most repositories to list' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from ls" -l topic -d 'Only those with this topic' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from ls" -l visibility -d 'Only those with this visibility' -r -f -a "public\t''
private\t''
internal\t''"
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from ls" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from ls" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from ls" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from ls" -l archived -d 'Only archived ones'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from ls" -l fork -d 'Only forks'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from ls" -l no-archived -d 'Leave out archived ones'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from ls" -l private -d 'use `--visibility=private` instead'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from ls" -l public -d 'use `--visibility=public` instead'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from ls" -l source -d 'Leave out forks'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from ls" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from archive" -l confirm -d 'use `--yes` instead'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from archive" -s y -l yes -d 'Do not ask first'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from archive" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from autolink" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from autolink" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from autolink" -f -a "create" -d 'Make a prefix stand for an address'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from autolink" -f -a "new" -d 'Make a prefix stand for an address'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from autolink" -f -a "delete" -d 'Remove an autolink'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from autolink" -f -a "list" -d 'List a repository\'s autolinks'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from autolink" -f -a "ls" -d 'List a repository\'s autolinks'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from autolink" -f -a "view" -d 'Show an autolink'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from clone" -s u -l upstream-remote-name -d 'The name of the remote for a fork\'s parent; `@owner` names it after its owner' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from clone" -l no-upstream -d 'Add no remote for a fork\'s parent'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from clone" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from delete" -l confirm -d 'use `--yes` instead'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from delete" -l yes -d 'Do not ask first'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from delete" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from deploy-key" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from deploy-key" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from deploy-key" -f -a "add" -d 'Add a public SSH key to a repository'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from deploy-key" -f -a "delete" -d 'Remove a deploy key'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from deploy-key" -f -a "list" -d 'List a repository\'s deploy keys'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from deploy-key" -f -a "ls" -d 'List a repository\'s deploy keys'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from edit" -l add-topic -d 'Add a topic' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from edit" -l allow-forking -d 'Let people fork it while it is private' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from edit" -l allow-update-branch -d 'Offer to update pull requests that are behind their base' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from edit" -l default-branch -d 'Make this the default branch' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from edit" -l delete-branch-on-merge -d 'Delete a pull request\'s branch once it is merged' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from edit" -s d -l description -d 'What it is for' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from edit" -l enable-advanced-security -d 'Turn advanced security on' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from edit" -l enable-auto-merge -d 'Allow merging automatically when checks pass' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from edit" -l enable-discussions -d 'Turn discussions on' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from edit" -l enable-issues -d 'Turn issues on' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from edit" -l enable-merge-commit -d 'Allow merging with a merge commit' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from edit" -l enable-projects -d 'Turn projects on' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from edit" -l enable-rebase-merge -d 'Allow merging by rebasing' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from edit" -l enable-secret-scanning -d 'Turn secret scanning on' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from edit" -l enable-secret-scanning-push-protection -d 'Turn secret scanning of pushes on' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from edit" -l enable-squash-merge -d 'Allow merging by squashing' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from edit" -l enable-wiki -d 'Turn the wiki on' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from edit" -s h -l homepage -d 'The address of its home page' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from edit" -l remove-topic -d 'Remove a topic' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from edit" -l squash-merge-commit-message -d 'What a squashed commit says: {default|pr-title|pr-title-commits|pr-title-description}' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from edit" -l template -d 'Let new repositories start from it' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from edit" -l visibility -d 'Make it public, private or internal' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from edit" -l accept-visibility-change-consequences -d 'Confirm that --visibility is meant'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from edit" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from fork" -l fork-name -d 'Give the fork another name' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from fork" -l org -d 'Put the fork in this organization' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from fork" -l remote-name -d 'The name of that remote' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from fork" -l clone -d 'Clone the fork'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from fork" -l default-branch-only -d 'Copy only the default branch'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from fork" -l remote -d 'Add a remote for the fork to the checkout'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from fork" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from gitignore" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from license" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from read-dir" -l ref -d 'The branch, tag or commit (the default branch if not given)' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from read-dir" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from read-dir" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from read-dir" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from read-dir" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from read-dir" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from read-file" -s o -l output -d 'Save it to this file or folder instead' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from read-file" -l ref -d 'The branch, tag or commit (the default branch if not given)' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from read-file" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from read-file" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from read-file" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from read-file" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from read-file" -l allow-escape-sequences -d 'Print it even if it holds a terminal\'s escape sequences'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from read-file" -l clobber -d 'Replace the output file if it exists'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from read-file" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from rename" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from rename" -l confirm -d 'use `--yes` instead'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from rename" -s y -l yes -d 'Do not ask first'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from rename" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from set-default" -s u -l unset -d 'Forget the choice'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from set-default" -s v -l view -d 'Print the choice'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from set-default" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from sync" -s b -l branch -d 'The branch to update (the default branch if not given)' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from sync" -s s -l source -d 'The repository to follow' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from sync" -l force -d 'Throw away what the branch has of its own'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from sync" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from unarchive" -l confirm -d 'use `--yes` instead'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from unarchive" -s y -l yes -d 'Do not ask first'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from unarchive" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from view" -s b -l branch -d 'Show the README of this branch' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from view" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from view" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from view" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from view" -s w -l web -d 'Print the address of the repository\'s page'
complete -c gh -n "__fish_gh_using_subcommand repo; and __fish_seen_subcommand_from view" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand skill" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand skills" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand cache; and not __fish_seen_subcommand_from delete list ls" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand cache; and not __fish_seen_subcommand_from delete list ls" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand cache; and not __fish_seen_subcommand_from delete list ls" -f -a "delete" -d 'Delete Actions caches'
complete -c gh -n "__fish_gh_using_subcommand cache; and not __fish_seen_subcommand_from delete list ls" -f -a "list" -d 'List a repository\'s Actions caches'
complete -c gh -n "__fish_gh_using_subcommand cache; and not __fish_seen_subcommand_from delete list ls" -f -a "ls" -d 'List a repository\'s Actions caches'
complete -c gh -n "__fish_gh_using_subcommand cache; and __fish_seen_subcommand_from delete" -s r -l ref -d 'Only the caches of this ref, such as refs/heads/main' -r
complete -c gh -n "__fish_gh_using_subcommand cache; and __fish_seen_subcommand_from delete" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand cache; and __fish_seen_subcommand_from delete" -s a -l all -d 'Delete every cache, or every one of `--ref`'
complete -c gh -n "__fish_gh_using_subcommand cache; and __fish_seen_subcommand_from delete" -l succeed-on-no-caches -d 'With `--all`, do not fail if there are none'
complete -c gh -n "__fish_gh_using_subcommand cache; and __fish_seen_subcommand_from delete" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand cache; and __fish_seen_subcommand_from list" -s k -l key -d 'Only those whose key starts with this' -r
complete -c gh -n "__fish_gh_using_subcommand cache; and __fish_seen_subcommand_from list" -s L -l limit -d 'The most caches to list' -r
complete -c gh -n "__fish_gh_using_subcommand cache; and __fish_seen_subcommand_from list" -s O -l order -d 'Which way to sort' -r -f -a "asc\t''
desc\t''"
complete -c gh -n "__fish_gh_using_subcommand cache; and __fish_seen_subcommand_from list" -s r -l ref -d 'Only those of this ref, such as refs/heads/main' -r
complete -c gh -n "__fish_gh_using_subcommand cache; and __fish_seen_subcommand_from list" -s S -l sort -d 'What to sort by' -r -f -a "created_at\t''
last_accessed_at\t''
size_in_bytes\t''"
complete -c gh -n "__fish_gh_using_subcommand cache; and __fish_seen_subcommand_from list" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand cache; and __fish_seen_subcommand_from list" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand cache; and __fish_seen_subcommand_from list" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand cache; and __fish_seen_subcommand_from list" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand cache; and __fish_seen_subcommand_from list" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand cache; and __fish_seen_subcommand_from ls" -s k -l key -d 'Only those whose key starts with this' -r
complete -c gh -n "__fish_gh_using_subcommand cache; and __fish_seen_subcommand_from ls" -s L -l limit -d 'The most caches to list' -r
complete -c gh -n "__fish_gh_using_subcommand cache; and __fish_seen_subcommand_from ls" -s O -l order -d 'Which way to sort' -r -f -a "asc\t''
desc\t''"
complete -c gh -n "__fish_gh_using_subcommand cache; and __fish_seen_subcommand_from ls" -s r -l ref -d 'Only those of this ref, such as refs/heads/main' -r
complete -c gh -n "__fish_gh_using_subcommand cache; and __fish_seen_subcommand_from ls" -s S -l sort -d 'What to sort by' -r -f -a "created_at\t''
last_accessed_at\t''
size_in_bytes\t''"
complete -c gh -n "__fish_gh_using_subcommand cache; and __fish_seen_subcommand_from ls" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand cache; and __fish_seen_subcommand_from ls" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand cache; and __fish_seen_subcommand_from ls" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand cache; and __fish_seen_subcommand_from ls" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand cache; and __fish_seen_subcommand_from ls" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand run; and not __fish_seen_subcommand_from cancel delete download list ls rerun view watch" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand run; and not __fish_seen_subcommand_from cancel delete download list ls rerun view watch" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand run; and not __fish_seen_subcommand_from cancel delete download list ls rerun view watch" -f -a "cancel" -d 'Cancel a run'
complete -c gh -n "__fish_gh_using_subcommand run; and not __fish_seen_subcommand_from cancel delete download list ls rerun view watch" -f -a "delete" -d 'Delete a run, with its logs and artifacts'
complete -c gh -n "__fish_gh_using_subcommand run; and not __fish_seen_subcommand_from cancel delete download list ls rerun view watch" -f -a "download" -d 'Download a run\'s artifacts'
complete -c gh -n "__fish_gh_using_subcommand run; and not __fish_seen_subcommand_from cancel delete download list ls rerun view watch" -f -a "list" -d 'List a repository\'s workflow runs, the newest first'
complete -c gh -n "__fish_gh_using_subcommand run; and not __fish_seen_subcommand_from cancel delete download list ls rerun view watch" -f -a "ls" -d 'List a repository\'s workflow runs, the newest first'
complete -c gh -n "__fish_gh_using_subcommand run; and not __fish_seen_subcommand_from cancel delete download list ls rerun view watch" -f -a "rerun" -d 'Start a run again: all of it, its failed jobs, or one job'
complete -c gh -n "__fish_gh_using_subcommand run; and not __fish_seen_subcommand_from cancel delete download list ls rerun view watch" -f -a "view" -d 'Show a run, one of its jobs, or their logs'
complete -c gh -n "__fish_gh_using_subcommand run; and not __fish_seen_subcommand_from cancel delete download list ls rerun view watch" -f -a "watch" -d 'Follow a run until it ends'
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from cancel" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from cancel" -l force -d 'Cancel it even if it does not answer'
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from cancel" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from delete" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from delete" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from download" -s D -l dir -d 'The folder to put them in' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from download" -s n -l name -d 'Only the artifacts with these names' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from download" -s p -l pattern -d 'Only the artifacts whose names match these patterns' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from download" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from download" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from list" -s b -l branch -d 'Only the runs of this branch' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from list" -s c -l commit -d 'Only the runs of this commit' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from list" -l created -d 'Only those started on this date, or in this range' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from list" -s e -l event -d 'Only those started by this event' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from list" -s L -l limit -d 'The most runs to list' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from list" -s s -l status -d 'Only those with this status or conclusion' -r -f -a "queued\t''
completed\t''
in_progress\t''
requested\t''
waiting\t''
pending\t''
action_required\t''
cancelled\t''
failure\t''
neutral\t''
skipped\t''
stale\t''
startup_failure\t''
success\t''
timed_out\t''"
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from list" -s u -l user -d 'Only those started by this user' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from list" -s w -l workflow -d 'Only the runs of this workflow' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from list" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from list" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from list" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from list" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from list" -s a -l all -d 'Let `--workflow` name a disabled workflow'
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from list" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from ls" -s b -l branch -d 'Only the runs of this branch' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from ls" -s c -l commit -d 'Only the runs of this commit' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from ls" -l created -d 'Only those started on this date, or in this range' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from ls" -s e -l event -d 'Only those started by this event' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from ls" -s L -l limit -d 'The most runs to list' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from ls" -s s -l status -d 'Only those with this status or conclusion' -r -f -a "queued\t''
completed\t''
in_progress\t''
requested\t''
waiting\t''
pending\t''
action_required\t''
cancelled\t''
failure\t''
neutral\t''
skipped\t''
stale\t''
startup_failure\t''
success\t''
timed_out\t''"
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from ls" -s u -l user -d 'Only those started by this user' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from ls" -s w -l workflow -d 'Only the runs of this workflow' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from ls" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from ls" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from ls" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from ls" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from ls" -s a -l all -d 'Let `--workflow` name a disabled workflow'
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from ls" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from rerun" -s j -l job -d 'Only the job with this ID, and those that need it' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from rerun" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from rerun" -s d -l debug -d 'Turn debug logging on'
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from rerun" -l failed -d 'Only the jobs that failed, and those that need them'
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from rerun" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from view" -s a -l attempt -d 'Which attempt to show, if not the latest' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from view" -s j -l job -d 'Show the job with this ID' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from view" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from view" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from view" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from view" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from view" -l exit-status -d 'Exit with 1 if the run has failed'
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from view" -l log -d 'Print the whole log'
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from view" -l log-failed -d 'Print the log of the steps that failed'
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from view" -s v -l verbose -d 'List every job\'s steps'
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from view" -s w -l web -d 'Print the address of the run\'s page'
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from view" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from watch" -s i -l interval -d 'The seconds between two looks' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from watch" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from watch" -l compact -d 'List only the steps that are running or have failed'
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from watch" -l exit-status -d 'Exit with 1 unless the run succeeds'
complete -c gh -n "__fish_gh_using_subcommand run; and __fish_seen_subcommand_from watch" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand workflow; and not __fish_seen_subcommand_from disable enable list ls run view" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand workflow; and not __fish_seen_subcommand_from disable enable list ls run view" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand workflow; and not __fish_seen_subcommand_from disable enable list ls run view" -f -a "disable" -d 'Stop events from starting a workflow'
complete -c gh -n "__fish_gh_using_subcommand workflow; and not __fish_seen_subcommand_from disable enable list ls run view" -f -a "enable" -d 'Let events start a workflow again'
complete -c gh -n "__fish_gh_using_subcommand workflow; and not __fish_seen_subcommand_from disable enable list ls run view" -f -a "list" -d 'List a repository\'s workflows'
complete -c gh -n "__fish_gh_using_subcommand workflow; and not __fish_seen_subcommand_from disable enable list ls run view" -f -a "ls" -d 'List a repository\'s workflows'
complete -c gh -n "__fish_gh_using_subcommand workflow; and not __fish_seen_subcommand_from disable enable list ls run view" -f -a "run" -d 'Start a workflow that has the `workflow_dispatch` trigger'
complete -c gh -n "__fish_gh_using_subcommand workflow; and not __fish_seen_subcommand_from disable enable list ls run view" -f -a "view" -d 'Show a workflow\'s recent runs, or its file'
complete -c gh -n "__fish_gh_using_subcommand workflow; and __fish_seen_subcommand_from disable" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand workflow; and __fish_seen_subcommand_from disable" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand workflow; and __fish_seen_subcommand_from enable" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand workflow; and __fish_seen_subcommand_from enable" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand workflow; and __fish_seen_subcommand_from list" -s L -l limit -d 'The most workflows to list' -r
complete -c gh -n "__fish_gh_using_subcommand workflow; and __fish_seen_subcommand_from list" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand workflow; and __fish_seen_subcommand_from list" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand workflow; and __fish_seen_subcommand_from list" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand workflow; and __fish_seen_subcommand_from list" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand workflow; and __fish_seen_subcommand_from list" -s a -l all -d 'List the disabled ones too'
complete -c gh -n "__fish_gh_using_subcommand workflow; and __fish_seen_subcommand_from list" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand workflow; and __fish_seen_subcommand_from ls" -s L -l limit -d 'The most workflows to list' -r
complete -c gh -n "__fish_gh_using_subcommand workflow; and __fish_seen_subcommand_from ls" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand workflow; and __fish_seen_subcommand_from ls" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand workflow; and __fish_seen_subcommand_from ls" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand workflow; and __fish_seen_subcommand_from ls" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand workflow; and __fish_seen_subcommand_from ls" -s a -l all -d 'List the disabled ones too'
complete -c gh -n "__fish_gh_using_subcommand workflow; and __fish_seen_subcommand_from ls" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand workflow; and __fish_seen_subcommand_from run" -s F -l field -d 'An input; a value of `@FILE` is read from that file' -r
complete -c gh -n "__fish_gh_using_subcommand workflow; and __fish_seen_subcommand_from run" -s f -l raw-field -d 'An input, taken as it is' -r
complete -c gh -n "__fish_gh_using_subcommand workflow; and __fish_seen_subcommand_from run" -s r -l ref -d 'The branch or tag to run it on' -r
complete -c gh -n "__fish_gh_using_subcommand workflow; and __fish_seen_subcommand_from run" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand workflow; and __fish_seen_subcommand_from run" -l json -d 'Read the inputs from stdin, as a JSON object'
complete -c gh -n "__fish_gh_using_subcommand workflow; and __fish_seen_subcommand_from run" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand workflow; and __fish_seen_subcommand_from view" -s r -l ref -d 'The branch or tag whose file to show' -r
complete -c gh -n "__fish_gh_using_subcommand workflow; and __fish_seen_subcommand_from view" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand workflow; and __fish_seen_subcommand_from view" -s w -l web -d 'Print the address of the workflow\'s page'
complete -c gh -n "__fish_gh_using_subcommand workflow; and __fish_seen_subcommand_from view" -s y -l yaml -d 'Show the workflow\'s file'
complete -c gh -n "__fish_gh_using_subcommand workflow; and __fish_seen_subcommand_from view" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand agent-task" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand agent-tasks" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand agent" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand agents" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand alias; and not __fish_seen_subcommand_from delete import list ls set" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand alias; and not __fish_seen_subcommand_from delete import list ls set" -f -a "delete" -d 'Forget an alias, or all of them'
complete -c gh -n "__fish_gh_using_subcommand alias; and not __fish_seen_subcommand_from delete import list ls set" -f -a "import" -d 'Take aliases from a YAML file of names and expansions'
complete -c gh -n "__fish_gh_using_subcommand alias; and not __fish_seen_subcommand_from delete import list ls set" -f -a "list" -d 'Print your aliases as YAML'
complete -c gh -n "__fish_gh_using_subcommand alias; and not __fish_seen_subcommand_from delete import list ls set" -f -a "ls" -d 'Print your aliases as YAML'
complete -c gh -n "__fish_gh_using_subcommand alias; and not __fish_seen_subcommand_from delete import list ls set" -f -a "set" -d 'Make a word stand for a gh command'
complete -c gh -n "__fish_gh_using_subcommand alias; and __fish_seen_subcommand_from delete" -l all -d 'Forget them all'
complete -c gh -n "__fish_gh_using_subcommand alias; and __fish_seen_subcommand_from delete" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand alias; and __fish_seen_subcommand_from import" -l clobber -d 'Replace aliases of the same names'
complete -c gh -n "__fish_gh_using_subcommand alias; and __fish_seen_subcommand_from import" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand alias; and __fish_seen_subcommand_from list" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand alias; and __fish_seen_subcommand_from ls" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand alias; and __fish_seen_subcommand_from set" -l clobber -d 'Replace an alias of the same name'
complete -c gh -n "__fish_gh_using_subcommand alias; and __fish_seen_subcommand_from set" -s s -l shell -d 'Run the expansion in a shell (not in standin)'
complete -c gh -n "__fish_gh_using_subcommand alias; and __fish_seen_subcommand_from set" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand attestation" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand at" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand api" -l cache -d 'Keep the answer, and reuse one that is younger than this, such as "1h"' -r
complete -c gh -n "__fish_gh_using_subcommand api" -s F -l field -d 'Add a field that may be true, false, null, an integer, or "@file" ("@-" is stdin)' -r
complete -c gh -n "__fish_gh_using_subcommand api" -s H -l header -d 'Add a header' -r
complete -c gh -n "__fish_gh_using_subcommand api" -l hostname -d 'The host to ask' -r
complete -c gh -n "__fish_gh_using_subcommand api" -l input -d 'Send this file as the body, or stdin for "-"' -r
complete -c gh -n "__fish_gh_using_subcommand api" -s q -l jq -d 'Pass the answer through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand api" -s X -l method -d 'The HTTP method (default "GET")' -r
complete -c gh -n "__fish_gh_using_subcommand api" -s p -l preview -d 'Ask for these API previews, named without "-preview"' -r
complete -c gh -n "__fish_gh_using_subcommand api" -s f -l raw-field -d 'Add a field that is a string' -r
complete -c gh -n "__fish_gh_using_subcommand api" -s t -l template -d 'Print the answer through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand api" -l allow-escape-sequences -d 'Print a body even if it has terminal escape sequences'
complete -c gh -n "__fish_gh_using_subcommand api" -s i -l include -d 'Print the status line and the headers too'
complete -c gh -n "__fish_gh_using_subcommand api" -l paginate -d 'Fetch every page'
complete -c gh -n "__fish_gh_using_subcommand api" -l silent -d 'Do not print the body'
complete -c gh -n "__fish_gh_using_subcommand api" -l slurp -d 'With --paginate, print one array of all the pages'
complete -c gh -n "__fish_gh_using_subcommand api" -l verbose -d 'Print the whole request and response'
complete -c gh -n "__fish_gh_using_subcommand api" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand copilot" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand completion" -s s -l shell -d 'The shell that will read it' -r -f -a "bash\t''
zsh\t''
fish\t''
powershell\t''"
complete -c gh -n "__fish_gh_using_subcommand completion" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand config; and not __fish_seen_subcommand_from clear-cache get list ls set" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand config; and not __fish_seen_subcommand_from clear-cache get list ls set" -f -a "clear-cache" -d 'Forget the answers that `gh api --cache` has kept'
complete -c gh -n "__fish_gh_using_subcommand config; and not __fish_seen_subcommand_from clear-cache get list ls set" -f -a "get" -d 'Print one setting'
complete -c gh -n "__fish_gh_using_subcommand config; and not __fish_seen_subcommand_from clear-cache get list ls set" -f -a "list" -d 'Print every setting'
complete -c gh -n "__fish_gh_using_subcommand config; and not __fish_seen_subcommand_from clear-cache get list ls set" -f -a "ls" -d 'Print every setting'
complete -c gh -n "__fish_gh_using_subcommand config; and not __fish_seen_subcommand_from clear-cache get list ls set" -f -a "set" -d 'Change one setting'
complete -c gh -n "__fish_gh_using_subcommand config; and __fish_seen_subcommand_from clear-cache" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand config; and __fish_seen_subcommand_from get" -s h -l host -d 'Print the value that this host uses' -r
complete -c gh -n "__fish_gh_using_subcommand config; and __fish_seen_subcommand_from get" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand config; and __fish_seen_subcommand_from list" -s h -l host -d 'Print the values that this host uses' -r
complete -c gh -n "__fish_gh_using_subcommand config; and __fish_seen_subcommand_from list" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand config; and __fish_seen_subcommand_from ls" -s h -l host -d 'Print the values that this host uses' -r
complete -c gh -n "__fish_gh_using_subcommand config; and __fish_seen_subcommand_from ls" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand config; and __fish_seen_subcommand_from set" -s h -l host -d 'Change it for this host only' -r
complete -c gh -n "__fish_gh_using_subcommand config; and __fish_seen_subcommand_from set" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand extension" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand extensions" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand ext" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand gpg-key; and not __fish_seen_subcommand_from add delete list ls" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand gpg-key; and not __fish_seen_subcommand_from add delete list ls" -f -a "add" -d 'Add a public GPG key to your account'
complete -c gh -n "__fish_gh_using_subcommand gpg-key; and not __fish_seen_subcommand_from add delete list ls" -f -a "delete" -d 'Remove a GPG key from your account'
complete -c gh -n "__fish_gh_using_subcommand gpg-key; and not __fish_seen_subcommand_from add delete list ls" -f -a "list" -d 'List your GPG keys'
complete -c gh -n "__fish_gh_using_subcommand gpg-key; and not __fish_seen_subcommand_from add delete list ls" -f -a "ls" -d 'List your GPG keys'
complete -c gh -n "__fish_gh_using_subcommand gpg-key; and __fish_seen_subcommand_from add" -s t -l title -d 'What to call it' -r
complete -c gh -n "__fish_gh_using_subcommand gpg-key; and __fish_seen_subcommand_from add" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand gpg-key; and __fish_seen_subcommand_from delete" -l confirm -d 'use `--yes` instead'
complete -c gh -n "__fish_gh_using_subcommand gpg-key; and __fish_seen_subcommand_from delete" -s y -l yes -d 'Do not ask first'
complete -c gh -n "__fish_gh_using_subcommand gpg-key; and __fish_seen_subcommand_from delete" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand gpg-key; and __fish_seen_subcommand_from list" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand gpg-key; and __fish_seen_subcommand_from ls" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand label; and not __fish_seen_subcommand_from clone create delete edit list ls" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand label; and not __fish_seen_subcommand_from clone create delete edit list ls" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand label; and not __fish_seen_subcommand_from clone create delete edit list ls" -f -a "clone" -d 'Copy another repository\'s labels into this one'
complete -c gh -n "__fish_gh_using_subcommand label; and not __fish_seen_subcommand_from clone create delete edit list ls" -f -a "create" -d 'Make a label'
complete -c gh -n "__fish_gh_using_subcommand label; and not __fish_seen_subcommand_from clone create delete edit list ls" -f -a "delete" -d 'Delete a label, and take it off whatever has it'
complete -c gh -n "__fish_gh_using_subcommand label; and not __fish_seen_subcommand_from clone create delete edit list ls" -f -a "edit" -d 'Change a label\'s name, colour or description'
complete -c gh -n "__fish_gh_using_subcommand label; and not __fish_seen_subcommand_from clone create delete edit list ls" -f -a "list" -d 'List a repository\'s labels'
complete -c gh -n "__fish_gh_using_subcommand label; and not __fish_seen_subcommand_from clone create delete edit list ls" -f -a "ls" -d 'List a repository\'s labels'
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from clone" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from clone" -s f -l force -d 'Change the labels that exist here too'
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from clone" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from create" -s c -l color -d 'Six hex digits; without them, gh picks a colour' -r
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from create" -s d -l description -d 'What the label is for' -r
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from create" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from create" -s f -l force -d 'Change the label if it exists'
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from create" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from delete" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from delete" -l confirm -d 'use `--yes` instead'
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from delete" -l yes -d 'Do not ask first'
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from delete" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from edit" -s c -l color -d 'Six hex digits' -r
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from edit" -s d -l description -d 'What the label is for' -r
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from edit" -s n -l name -d 'What to call it from now on' -r
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from edit" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from edit" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from list" -s L -l limit -d 'The most labels to list' -r
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from list" -l order -d 'Which way to sort' -r -f -a "asc\t''
desc\t''"
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from list" -s S -l search -d 'Only those with this text in their name or description' -r
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from list" -l sort -d 'What to sort by' -r -f -a "created\t''
name\t''"
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from list" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from list" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from list" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from list" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from list" -s w -l web -d 'Print the address of the labels\' page'
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from list" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from ls" -s L -l limit -d 'The most labels to list' -r
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from ls" -l order -d 'Which way to sort' -r -f -a "asc\t''
desc\t''"
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from ls" -s S -l search -d 'Only those with this text in their name or description' -r
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from ls" -l sort -d 'What to sort by' -r -f -a "created\t''
name\t''"
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from ls" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from ls" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from ls" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from ls" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from ls" -s w -l web -d 'Print the address of the labels\' page'
complete -c gh -n "__fish_gh_using_subcommand label; and __fish_seen_subcommand_from ls" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand licenses" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand preview" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand ruleset; and not __fish_seen_subcommand_from check list ls view" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand ruleset; and not __fish_seen_subcommand_from check list ls view" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand ruleset; and not __fish_seen_subcommand_from check list ls view" -f -a "check" -d 'Show the rules that hold for a branch'
complete -c gh -n "__fish_gh_using_subcommand ruleset; and not __fish_seen_subcommand_from check list ls view" -f -a "list" -d 'List the rulesets of a repository or an organization'
complete -c gh -n "__fish_gh_using_subcommand ruleset; and not __fish_seen_subcommand_from check list ls view" -f -a "ls" -d 'List the rulesets of a repository or an organization'
complete -c gh -n "__fish_gh_using_subcommand ruleset; and not __fish_seen_subcommand_from check list ls view" -f -a "view" -d 'Show a ruleset'
complete -c gh -n "__fish_gh_using_subcommand ruleset; and __fish_seen_subcommand_from check" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand ruleset; and __fish_seen_subcommand_from check" -l default -d 'Take the default branch'
complete -c gh -n "__fish_gh_using_subcommand ruleset; and __fish_seen_subcommand_from check" -s w -l web -d 'Open the page of its rules'
complete -c gh -n "__fish_gh_using_subcommand ruleset; and __fish_seen_subcommand_from check" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand ruleset; and __fish_seen_subcommand_from list" -s L -l limit -d 'The most rulesets to list' -r
complete -c gh -n "__fish_gh_using_subcommand ruleset; and __fish_seen_subcommand_from list" -s o -l org -d 'List those of this organization' -r
complete -c gh -n "__fish_gh_using_subcommand ruleset; and __fish_seen_subcommand_from list" -s p -l parents -d 'Also those that hold here and are set higher up (default true)' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand ruleset; and __fish_seen_subcommand_from list" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand ruleset; and __fish_seen_subcommand_from list" -s w -l web -d 'Open the page of the rulesets'
complete -c gh -n "__fish_gh_using_subcommand ruleset; and __fish_seen_subcommand_from list" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand ruleset; and __fish_seen_subcommand_from ls" -s L -l limit -d 'The most rulesets to list' -r
complete -c gh -n "__fish_gh_using_subcommand ruleset; and __fish_seen_subcommand_from ls" -s o -l org -d 'List those of this organization' -r
complete -c gh -n "__fish_gh_using_subcommand ruleset; and __fish_seen_subcommand_from ls" -s p -l parents -d 'Also those that hold here and are set higher up (default true)' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand ruleset; and __fish_seen_subcommand_from ls" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand ruleset; and __fish_seen_subcommand_from ls" -s w -l web -d 'Open the page of the rulesets'
complete -c gh -n "__fish_gh_using_subcommand ruleset; and __fish_seen_subcommand_from ls" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand ruleset; and __fish_seen_subcommand_from view" -s o -l org -d 'The organization that has it' -r
complete -c gh -n "__fish_gh_using_subcommand ruleset; and __fish_seen_subcommand_from view" -s p -l parents -d 'Also offer those that hold here and are set higher up (default true)' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand ruleset; and __fish_seen_subcommand_from view" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand ruleset; and __fish_seen_subcommand_from view" -s w -l web -d 'Open its page'
complete -c gh -n "__fish_gh_using_subcommand ruleset; and __fish_seen_subcommand_from view" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand rs; and not __fish_seen_subcommand_from check list ls view" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand rs; and not __fish_seen_subcommand_from check list ls view" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand rs; and not __fish_seen_subcommand_from check list ls view" -f -a "check" -d 'Show the rules that hold for a branch'
complete -c gh -n "__fish_gh_using_subcommand rs; and not __fish_seen_subcommand_from check list ls view" -f -a "list" -d 'List the rulesets of a repository or an organization'
complete -c gh -n "__fish_gh_using_subcommand rs; and not __fish_seen_subcommand_from check list ls view" -f -a "ls" -d 'List the rulesets of a repository or an organization'
complete -c gh -n "__fish_gh_using_subcommand rs; and not __fish_seen_subcommand_from check list ls view" -f -a "view" -d 'Show a ruleset'
complete -c gh -n "__fish_gh_using_subcommand rs; and __fish_seen_subcommand_from check" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand rs; and __fish_seen_subcommand_from check" -l default -d 'Take the default branch'
complete -c gh -n "__fish_gh_using_subcommand rs; and __fish_seen_subcommand_from check" -s w -l web -d 'Open the page of its rules'
complete -c gh -n "__fish_gh_using_subcommand rs; and __fish_seen_subcommand_from check" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand rs; and __fish_seen_subcommand_from list" -s L -l limit -d 'The most rulesets to list' -r
complete -c gh -n "__fish_gh_using_subcommand rs; and __fish_seen_subcommand_from list" -s o -l org -d 'List those of this organization' -r
complete -c gh -n "__fish_gh_using_subcommand rs; and __fish_seen_subcommand_from list" -s p -l parents -d 'Also those that hold here and are set higher up (default true)' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand rs; and __fish_seen_subcommand_from list" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand rs; and __fish_seen_subcommand_from list" -s w -l web -d 'Open the page of the rulesets'
complete -c gh -n "__fish_gh_using_subcommand rs; and __fish_seen_subcommand_from list" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand rs; and __fish_seen_subcommand_from ls" -s L -l limit -d 'The most rulesets to list' -r
complete -c gh -n "__fish_gh_using_subcommand rs; and __fish_seen_subcommand_from ls" -s o -l org -d 'List those of this organization' -r
complete -c gh -n "__fish_gh_using_subcommand rs; and __fish_seen_subcommand_from ls" -s p -l parents -d 'Also those that hold here and are set higher up (default true)' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand rs; and __fish_seen_subcommand_from ls" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand rs; and __fish_seen_subcommand_from ls" -s w -l web -d 'Open the page of the rulesets'
complete -c gh -n "__fish_gh_using_subcommand rs; and __fish_seen_subcommand_from ls" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand rs; and __fish_seen_subcommand_from view" -s o -l org -d 'The organization that has it' -r
complete -c gh -n "__fish_gh_using_subcommand rs; and __fish_seen_subcommand_from view" -s p -l parents -d 'Also offer those that hold here and are set higher up (default true)' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand rs; and __fish_seen_subcommand_from view" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand rs; and __fish_seen_subcommand_from view" -s w -l web -d 'Open its page'
complete -c gh -n "__fish_gh_using_subcommand rs; and __fish_seen_subcommand_from view" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand search; and not __fish_seen_subcommand_from code commits issues prs repos" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand search; and not __fish_seen_subcommand_from code commits issues prs repos" -f -a "code" -d 'Search the files on default branches'
complete -c gh -n "__fish_gh_using_subcommand search; and not __fish_seen_subcommand_from code commits issues prs repos" -f -a "commits" -d 'Search the commits on default branches'
complete -c gh -n "__fish_gh_using_subcommand search; and not __fish_seen_subcommand_from code commits issues prs repos" -f -a "issues" -d 'Search issues in every repository that you can see'
complete -c gh -n "__fish_gh_using_subcommand search; and not __fish_seen_subcommand_from code commits issues prs repos" -f -a "prs" -d 'Search pull requests in every repository that you can see'
complete -c gh -n "__fish_gh_using_subcommand search; and not __fish_seen_subcommand_from code commits issues prs repos" -f -a "repos" -d 'Search the repositories that you can see'
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from code" -l extension -d 'Only files with this extension' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from code" -l filename -d 'Only files with this name' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from code" -l language -d 'Only files in this language' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from code" -s L -l limit -d 'The most files to list' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from code" -l match -d 'Where to look for the words' -r -f -a "file\t''
path\t''"
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from code" -l owner -d 'Only files in repositories of these owners' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from code" -s R -l repo -d 'Only files in these repositories' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from code" -l size -d 'Only files of this size' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from code" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from code" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from code" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from code" -s w -l web -d 'Print the address of the search\'s page'
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from code" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from commits" -l author -d 'Only those written by this user' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from commits" -l author-date -d 'Only those written on this date, or in this range' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from commits" -l author-email -d 'Only those whose author has this email address' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from commits" -l author-name -d 'Only those whose author has this name' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from commits" -l committer -d 'Only those committed by this user' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from commits" -l committer-date -d 'Only those committed on this date, or in this range' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from commits" -l committer-email -d 'Only those whose committer has this email address' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from commits" -l committer-name -d 'Only those whose committer has this name' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from commits" -l hash -d 'Only the commit with this SHA' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from commits" -s L -l limit -d 'The most commits to list' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from commits" -l merge -d 'Only merge commits' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from commits" -l order -d 'The direction of `--sort`' -r -f -a "asc\t''
desc\t''"
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from commits" -l owner -d 'Only those in repositories of these owners' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from commits" -l parent -d 'Only the children of the commit with this SHA' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from commits" -s R -l repo -d 'Only those in these repositories' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from commits" -l sort -d 'What to order the results by' -r -f -a "author-date\t''
committer-date\t''"
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from commits" -l tree -d 'Only those whose tree has this SHA' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from commits" -l visibility -d 'Only those in repositories of this visibility' -r -f -a "public\t''
private\t''
internal\t''"
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from commits" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from commits" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from commits" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from commits" -s w -l web -d 'Print the address of the search\'s page'
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from commits" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l app -d 'Only those opened by this GitHub App' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l archived -d 'Only those in archived repositories, or in others {true|false}' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l assignee -d 'Only those assigned to this user' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l author -d 'Only those opened by this user' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l closed -d 'Only those closed on this date, or in this range' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l commenter -d 'Only those that this user commented on' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l comments -d 'Only those with this many comments' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l created -d 'Only those opened on this date, or in this range' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l interactions -d 'Only those with this many comments and reactions together' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l involves -d 'Only those that this user opened, commented on, is assigned to or is mentioned in' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l label -d 'Only those with all of these labels' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l language -d 'Only those in repositories written in this language' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -s L -l limit -d 'The most results to list' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l locked -d 'Only locked conversations' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l match -d 'Where to look for the words' -r -f -a "title\t''
body\t''
comments\t''"
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l mentions -d 'Only those that mention this user' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l milestone -d 'Only those in this milestone' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l order -d 'The direction of `--sort`' -r -f -a "asc\t''
desc\t''"
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l owner -d 'Only those in repositories of these owners' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l project -d 'Only those in this project' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l reactions -d 'Only those with this many reactions' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -s R -l repo -d 'Only those in these repositories' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l state -d 'Only those in this state' -r -f -a "open\t''
closed\t''"
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l team-mentions -d 'Only those that mention this team' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l updated -d 'Only those updated on this date, or in this range' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l visibility -d 'Only those in repositories of this visibility' -r -f -a "public\t''
private\t''
internal\t''"
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l search-type -d 'How to match the words' -r -f -a "lexical\t''
semantic\t''
hybrid\t''"
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l sort -d 'What to order the results by' -r -f -a "comments\t''
created\t''
interactions\t''
reactions\t''
reactions-+1\t''
reactions--1\t''
reactions-heart\t''
reactions-smile\t''
reactions-tada\t''
reactions-thinking_face\t''
updated\t''"
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l no-assignee -d 'Only those with nobody assigned'
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l no-label -d 'Only those with no label'
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l no-milestone -d 'Only those in no milestone'
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l no-project -d 'Only those in no project'
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -s w -l web -d 'Print the address of the search\'s page'
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l include-prs -d 'Find pull requests too'
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from issues" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l app -d 'Only those opened by this GitHub App' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l archived -d 'Only those in archived repositories, or in others {true|false}' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l assignee -d 'Only those assigned to this user' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l author -d 'Only those opened by this user' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l closed -d 'Only those closed on this date, or in this range' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l commenter -d 'Only those that this user commented on' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l comments -d 'Only those with this many comments' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l created -d 'Only those opened on this date, or in this range' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l interactions -d 'Only those with this many comments and reactions together' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l involves -d 'Only those that this user opened, commented on, is assigned to or is mentioned in' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l label -d 'Only those with all of these labels' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l language -d 'Only those in repositories written in this language' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -s L -l limit -d 'The most results to list' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l locked -d 'Only locked conversations' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l match -d 'Where to look for the words' -r -f -a "title\t''
body\t''
comments\t''"
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l mentions -d 'Only those that mention this user' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l milestone -d 'Only those in this milestone' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l order -d 'The direction of `--sort`' -r -f -a "asc\t''
desc\t''"
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l owner -d 'Only those in repositories of these owners' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l project -d 'Only those in this project' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l reactions -d 'Only those with this many reactions' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -s R -l repo -d 'Only those in these repositories' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l state -d 'Only those in this state' -r -f -a "open\t''
closed\t''"
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l team-mentions -d 'Only those that mention this team' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l updated -d 'Only those updated on this date, or in this range' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l visibility -d 'Only those in repositories of this visibility' -r -f -a "public\t''
private\t''
internal\t''"
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -s B -l base -d 'Only those that merge into this branch' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l checks -d 'Only those whose checks stand like this' -r -f -a "pending\t''
success\t''
failure\t''"
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l draft -d 'Only drafts' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -s H -l head -d 'Only those from a branch whose name starts like this' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l merged -d 'Only merged ones' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l merged-at -d 'Only those merged on this date, or in this range' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l review -d 'Only those whose review stands like this' -r -f -a "none\t''
required\t''
approved\t''
changes_requested\t''"
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l review-requested -d 'Only those that await this user\'s or team\'s review' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l reviewed-by -d 'Only those that this user reviewed' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l sort -d 'What to order the results by' -r -f -a "comments\t''
reactions\t''
reactions-+1\t''
reactions--1\t''
reactions-smile\t''
reactions-thinking_face\t''
reactions-heart\t''
reactions-tada\t''
interactions\t''
created\t''
updated\t''"
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l no-assignee -d 'Only those with nobody assigned'
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l no-label -d 'Only those with no label'
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l no-milestone -d 'Only those in no milestone'
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l no-project -d 'Only those in no project'
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -s w -l web -d 'Print the address of the search\'s page'
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from prs" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from repos" -l archived -d 'Only archived ones, or only others {true|false}' -r -f -a "true\t''
false\t''"
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from repos" -l created -d 'Only those made on this date, or in this range' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from repos" -l followers -d 'Only those with this many followers' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from repos" -l forks -d 'Only those with this many forks' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from repos" -l good-first-issues -d 'Only those with this many open issues labelled "good first issue"' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from repos" -l help-wanted-issues -d 'Only those with this many open issues labelled "help wanted"' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from repos" -l include-forks -d 'Whether to find forks' -r -f -a "false\t''
true\t''
only\t''"
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from repos" -l language -d 'Only those written in this language' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from repos" -l license -d 'Only those under one of these licences' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from repos" -s L -l limit -d 'The most repositories to list' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from repos" -l match -d 'Where to look for the words' -r -f -a "name\t''
description\t''
readme\t''"
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from repos" -l number-topics -d 'Only those with this many topics' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from repos" -l order -d 'The direction of `--sort`' -r -f -a "asc\t''
desc\t''"
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from repos" -l owner -d 'Only those of these owners' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from repos" -l size -d 'Only those of this size, in kilobytes' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from repos" -l sort -d 'What to order the results by' -r -f -a "forks\t''
help-wanted-issues\t''
stars\t''
updated\t''"
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from repos" -l stars -d 'Only those with this many stars' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from repos" -l topic -d 'Only those with all of these topics' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from repos" -l updated -d 'Only those pushed to on this date, or in this range' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from repos" -l visibility -d 'Only those of this visibility' -r -f -a "public\t''
private\t''
internal\t''"
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from repos" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from repos" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from repos" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from repos" -s w -l web -d 'Print the address of the search\'s page'
complete -c gh -n "__fish_gh_using_subcommand search; and __fish_seen_subcommand_from repos" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand secret; and not __fish_seen_subcommand_from delete remove list ls set" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand secret; and not __fish_seen_subcommand_from delete remove list ls set" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand secret; and not __fish_seen_subcommand_from delete remove list ls set" -f -a "delete" -d 'Delete a secret'
complete -c gh -n "__fish_gh_using_subcommand secret; and not __fish_seen_subcommand_from delete remove list ls set" -f -a "remove" -d 'Delete a secret'
complete -c gh -n "__fish_gh_using_subcommand secret; and not __fish_seen_subcommand_from delete remove list ls set" -f -a "list" -d 'List the secrets of a repository, an environment, an organisation or yourself'
complete -c gh -n "__fish_gh_using_subcommand secret; and not __fish_seen_subcommand_from delete remove list ls set" -f -a "ls" -d 'List the secrets of a repository, an environment, an organisation or yourself'
complete -c gh -n "__fish_gh_using_subcommand secret; and not __fish_seen_subcommand_from delete remove list ls set" -f -a "set" -d 'Store a secret'
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from delete" -s a -l app -d 'Use this app\'s secrets' -r -f -a "actions\t''
agents\t''
codespaces\t''
dependabot\t''"
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from delete" -s e -l env -d 'Use this environment\'s secrets' -r
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from delete" -s o -l org -d 'Use this organisation\'s secrets' -r
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from delete" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from delete" -s u -l user -d 'Use your own secrets, for Codespaces'
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from delete" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from remove" -s a -l app -d 'Use this app\'s secrets' -r -f -a "actions\t''
agents\t''
codespaces\t''
dependabot\t''"
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from remove" -s e -l env -d 'Use this environment\'s secrets' -r
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from remove" -s o -l org -d 'Use this organisation\'s secrets' -r
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from remove" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from remove" -s u -l user -d 'Use your own secrets, for Codespaces'
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from remove" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from list" -s a -l app -d 'Use this app\'s secrets' -r -f -a "actions\t''
agents\t''
codespaces\t''
dependabot\t''"
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from list" -s e -l env -d 'Use this environment\'s secrets' -r
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from list" -s o -l org -d 'Use this organisation\'s secrets' -r
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from list" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from list" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from list" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from list" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from list" -s u -l user -d 'Use your own secrets, for Codespaces'
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from list" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from ls" -s a -l app -d 'Use this app\'s secrets' -r -f -a "actions\t''
agents\t''
codespaces\t''
dependabot\t''"
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from ls" -s e -l env -d 'Use this environment\'s secrets' -r
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from ls" -s o -l org -d 'Use this organisation\'s secrets' -r
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from ls" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from ls" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from ls" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from ls" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from ls" -s u -l user -d 'Use your own secrets, for Codespaces'
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from ls" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from set" -s a -l app -d 'The app that it is for' -r -f -a "actions\t''
agents\t''
codespaces\t''
dependabot\t''"
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from set" -s b -l body -d 'The value, which is otherwise read from stdin' -r
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from set" -s e -l env -d 'Store it in this environment' -r
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from set" -s f -l env-file -d 'Read names and values from this dotenv file' -r
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from set" -s o -l org -d 'Store it in this organisation' -r
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from set" -s r -l repos -d 'The repositories that may use an organisation\'s or your own secret' -r
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from set" -s v -l visibility -d 'Which of an organisation\'s repositories may use it' -r -f -a "all\t''
private\t''
selected\t''"
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from set" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from set" -l no-repos-selected -d 'Share an organisation\'s secret with no repository'
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from set" -l no-store -d 'Print the encrypted value in base64, and store nothing'
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from set" -s u -l user -d 'Store it as your own, for Codespaces'
complete -c gh -n "__fish_gh_using_subcommand secret; and __fish_seen_subcommand_from set" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand ssh-key; and not __fish_seen_subcommand_from add delete list ls" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand ssh-key; and not __fish_seen_subcommand_from add delete list ls" -f -a "add" -d 'Add a public SSH key to your account'
complete -c gh -n "__fish_gh_using_subcommand ssh-key; and not __fish_seen_subcommand_from add delete list ls" -f -a "delete" -d 'Remove an SSH key from your account'
complete -c gh -n "__fish_gh_using_subcommand ssh-key; and not __fish_seen_subcommand_from add delete list ls" -f -a "list" -d 'List your SSH keys'
complete -c gh -n "__fish_gh_using_subcommand ssh-key; and not __fish_seen_subcommand_from add delete list ls" -f -a "ls" -d 'List your SSH keys'
complete -c gh -n "__fish_gh_using_subcommand ssh-key; and __fish_seen_subcommand_from add" -s t -l title -d 'What to call it (the key\'s comment if not given)' -r
complete -c gh -n "__fish_gh_using_subcommand ssh-key; and __fish_seen_subcommand_from add" -l type -d 'What it is for' -r -f -a "authentication\t''
signing\t''"
complete -c gh -n "__fish_gh_using_subcommand ssh-key; and __fish_seen_subcommand_from add" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand ssh-key; and __fish_seen_subcommand_from delete" -l confirm -d 'use `--yes` instead'
complete -c gh -n "__fish_gh_using_subcommand ssh-key; and __fish_seen_subcommand_from delete" -s y -l yes -d 'Do not ask first'
complete -c gh -n "__fish_gh_using_subcommand ssh-key; and __fish_seen_subcommand_from delete" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand ssh-key; and __fish_seen_subcommand_from list" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand ssh-key; and __fish_seen_subcommand_from ls" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand status" -s e -l exclude -d 'Leave out these repositories, each given as OWNER/REPO' -r
complete -c gh -n "__fish_gh_using_subcommand status" -s o -l org -d 'Only this organisation\'s repositories' -r
complete -c gh -n "__fish_gh_using_subcommand status" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand variable; and not __fish_seen_subcommand_from delete remove get list ls set" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand variable; and not __fish_seen_subcommand_from delete remove get list ls set" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand variable; and not __fish_seen_subcommand_from delete remove get list ls set" -f -a "delete" -d 'Delete a variable'
complete -c gh -n "__fish_gh_using_subcommand variable; and not __fish_seen_subcommand_from delete remove get list ls set" -f -a "remove" -d 'Delete a variable'
complete -c gh -n "__fish_gh_using_subcommand variable; and not __fish_seen_subcommand_from delete remove get list ls set" -f -a "get" -d 'Print a variable\'s value'
complete -c gh -n "__fish_gh_using_subcommand variable; and not __fish_seen_subcommand_from delete remove get list ls set" -f -a "list" -d 'List the variables of a repository, an environment or an organisation'
complete -c gh -n "__fish_gh_using_subcommand variable; and not __fish_seen_subcommand_from delete remove get list ls set" -f -a "ls" -d 'List the variables of a repository, an environment or an organisation'
complete -c gh -n "__fish_gh_using_subcommand variable; and not __fish_seen_subcommand_from delete remove get list ls set" -f -a "set" -d 'Create or change a variable'
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from delete" -s e -l env -d 'Use this environment\'s variables' -r
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from delete" -s o -l org -d 'Use this organisation\'s variables' -r
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from delete" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from delete" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from remove" -s e -l env -d 'Use this environment\'s variables' -r
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from remove" -s o -l org -d 'Use this organisation\'s variables' -r
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from remove" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from remove" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from get" -s e -l env -d 'Use this environment\'s variables' -r
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from get" -s o -l org -d 'Use this organisation\'s variables' -r
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from get" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from get" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from get" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from get" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from get" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from list" -s e -l env -d 'Use this environment\'s variables' -r
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from list" -s o -l org -d 'Use this organisation\'s variables' -r
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from list" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from list" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from list" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from list" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from list" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from ls" -s e -l env -d 'Use this environment\'s variables' -r
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from ls" -s o -l org -d 'Use this organisation\'s variables' -r
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from ls" -l json -d 'Print these fields as JSON' -r
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from ls" -s q -l jq -d 'Pass the JSON through a jq filter' -r
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from ls" -s t -l template -d 'Print the JSON through a Go template (see "gh help formatting")' -r
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from ls" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from ls" -l help -d 'Explain this command'
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from set" -s b -l body -d 'The value, which is otherwise read from stdin' -r
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from set" -s e -l env -d 'Store it in this environment' -r
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from set" -s f -l env-file -d 'Read names and values from this dotenv file' -r
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from set" -s o -l org -d 'Store it in this organisation' -r
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from set" -s r -l repos -d 'The repositories that may use an organisation\'s variable' -r
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from set" -s v -l visibility -d 'Which of an organisation\'s repositories may use it' -r -f -a "all\t''
private\t''
selected\t''"
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from set" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c gh -n "__fish_gh_using_subcommand variable; and __fish_seen_subcommand_from set" -l help -d 'Explain this command'
