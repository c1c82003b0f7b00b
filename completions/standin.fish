# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_standin_global_optspecs
    string join \n world= as= h/help V/version
end

function __fish_standin_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_standin_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_standin_using_subcommand
    set -l cmd (__fish_standin_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c standin -n "__fish_standin_needs_command" -l world -d 'The world to use [default: the nearest one above this folder, else your default one]' -r -F
complete -c standin -n "__fish_standin_needs_command" -l as -d 'The user to act as [default: the owner of GH_TOKEN, else the fixture\'s viewer]' -r
complete -c standin -n "__fish_standin_needs_command" -s h -l help -d 'Print help'
complete -c standin -n "__fish_standin_needs_command" -s V -l version -d 'Print version'
complete -c standin -n "__fish_standin_needs_command" -f -a "run" -d 'Run command lines in the sandbox'
complete -c standin -n "__fish_standin_needs_command" -f -a "exec" -d 'Run any program with GitHub\'s hosts leading to the world; this is not a sandbox'
complete -c standin -n "__fish_standin_needs_command" -f -a "shell" -d 'Type command lines at a prompt, with the rules of `run`'
complete -c standin -n "__fish_standin_needs_command" -f -a "mcp" -d 'Serve the agent\'s tool over MCP'
complete -c standin -n "__fish_standin_needs_command" -f -a "tool-spec" -d 'Print the tool\'s JSON definition, for frameworks without MCP'
complete -c standin -n "__fish_standin_needs_command" -f -a "init" -d 'Make a world from a fixture, or a live one'
complete -c standin -n "__fish_standin_needs_command" -f -a "update" -d 'Bring a live world\'s checkout up to date with GitHub'
complete -c standin -n "__fish_standin_needs_command" -f -a "env" -d 'Print the shell commands that put the world\'s gh and git helper on PATH'
complete -c standin -n "__fish_standin_needs_command" -f -a "snapshot" -d 'Save the world\'s state under a name, for reset and diff'
complete -c standin -n "__fish_standin_needs_command" -f -a "reset" -d 'Go back to the start or to a snapshot'
complete -c standin -n "__fish_standin_needs_command" -f -a "diff" -d 'Say what has changed since the start or a snapshot'
complete -c standin -n "__fish_standin_needs_command" -f -a "import" -d 'Read a real repository into a fixture'
complete -c standin -n "__fish_standin_needs_command" -f -a "advance" -d 'Move the clock, finish the CI jobs that the fixture holds, and wait until nothing is left to do'
complete -c standin -n "__fish_standin_needs_command" -f -a "actions" -d 'Get the actions that the world\'s workflows use'
complete -c standin -n "__fish_standin_needs_command" -f -a "fault" -d 'Make matching requests fail, as GitHub\'s sometimes do'
complete -c standin -n "__fish_standin_needs_command" -f -a "info" -d 'Show the world, the user and the sandbox, and test the sandbox'
complete -c standin -n "__fish_standin_needs_command" -f -a "serve" -d 'Serve GitHub\'s REST and GraphQL APIs over the world\'s data'
complete -c standin -n "__fish_standin_needs_command" -f -a "token" -d 'Print a user\'s token for `serve` and `mcp --listen`'
complete -c standin -n "__fish_standin_needs_command" -f -a "app" -d 'Make and install GitHub Apps'
complete -c standin -n "__fish_standin_needs_command" -f -a "trust" -d 'Treat a world that you did not make here as your own'
complete -c standin -n "__fish_standin_needs_command" -f -a "log" -d 'Show the audit log, oldest call first'
complete -c standin -n "__fish_standin_needs_command" -f -a "report" -d 'Sum up the audit log: refusals, standin\'s gaps and the caller\'s mistakes'
complete -c standin -n "__fish_standin_needs_command" -f -a "eval" -d 'Grade tasks, and pose them to your model or agent'
complete -c standin -n "__fish_standin_needs_command" -f -a "gh" -d 'Run the offline gh'
complete -c standin -n "__fish_standin_using_subcommand run" -l policy -d 'A policy to lay over the built-in one and the world\'s' -r -F
complete -c standin -n "__fish_standin_using_subcommand run" -l workspace -d 'The folder that commands can read [default: GHREPO, else the world\'s checkout]' -r -F
complete -c standin -n "__fish_standin_using_subcommand run" -l timeout -d 'Stop a command after this long [default: 30, or 120 with --bash]' -r
complete -c standin -n "__fish_standin_using_subcommand run" -l budget -d 'Cut the output of a call to this size [default: 16384, but plain `run` and `shell` do not cut]' -r
complete -c standin -n "__fish_standin_using_subcommand run" -l json -d 'Print one JSON object for each command'
complete -c standin -n "__fish_standin_using_subcommand run" -l bash -d 'Give each line to the real bash, confined to the user\'s own clone and home'
complete -c standin -n "__fish_standin_using_subcommand run" -l read-only -d 'Refuse every change to the world'
complete -c standin -n "__fish_standin_using_subcommand run" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c standin -n "__fish_standin_using_subcommand exec" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c standin -n "__fish_standin_using_subcommand shell" -l policy -d 'A policy to lay over the built-in one and the world\'s' -r -F
complete -c standin -n "__fish_standin_using_subcommand shell" -l workspace -d 'The folder that commands can read [default: GHREPO, else the world\'s checkout]' -r -F
complete -c standin -n "__fish_standin_using_subcommand shell" -l timeout -d 'Stop a command after this long [default: 30, or 120 with --bash]' -r
complete -c standin -n "__fish_standin_using_subcommand shell" -l budget -d 'Cut the output of a call to this size [default: 16384, but plain `run` and `shell` do not cut]' -r
complete -c standin -n "__fish_standin_using_subcommand shell" -l bash -d 'Give each line to the real bash, confined to the user\'s own clone and home'
complete -c standin -n "__fish_standin_using_subcommand shell" -l read-only -d 'Refuse every change to the world'
complete -c standin -n "__fish_standin_using_subcommand shell" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c standin -n "__fish_standin_using_subcommand mcp" -l listen -d 'Listen on TCP: HOST:PORT, or PORT for loopback; port 0 picks a free one' -r
complete -c standin -n "__fish_standin_using_subcommand mcp" -l allow-host -d 'Also answer to this host name; addresses and localhost always work' -r
complete -c standin -n "__fish_standin_using_subcommand mcp" -l tools -d 'Which tools to offer' -r -f -a "shell\t'One tool, run_command'
typed\t'48 tools, after GitHub\'s MCP server of August 2025'"
complete -c standin -n "__fish_standin_using_subcommand mcp" -l policy -d 'A policy to lay over the built-in one and the world\'s' -r -F
complete -c standin -n "__fish_standin_using_subcommand mcp" -l workspace -d 'The folder that commands can read [default: GHREPO, else the world\'s checkout]' -r -F
complete -c standin -n "__fish_standin_using_subcommand mcp" -l timeout -d 'Stop a command after this long [default: 30, or 120 with --bash]' -r
complete -c standin -n "__fish_standin_using_subcommand mcp" -l budget -d 'Cut the output of a call to this size [default: 16384, but plain `run` and `shell` do not cut]' -r
complete -c standin -n "__fish_standin_using_subcommand mcp" -l bash -d 'Give each line to the real bash, confined to the user\'s own clone and home'
complete -c standin -n "__fish_standin_using_subcommand mcp" -l read-only -d 'Refuse every change to the world'
complete -c standin -n "__fish_standin_using_subcommand mcp" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c standin -n "__fish_standin_using_subcommand tool-spec" -l format -d 'Whose format to use' -r -f -a "openai\t'For Chat Completions'
anthropic\t'For the Messages API'
mcp\t'As tools/list gives it'"
complete -c standin -n "__fish_standin_using_subcommand tool-spec" -l tools -d 'Which tools to define; the typed ones print as an array' -r -f -a "shell\t'One tool, run_command'
typed\t'48 tools, after GitHub\'s MCP server of August 2025'"
complete -c standin -n "__fish_standin_using_subcommand tool-spec" -l policy -d 'A policy to lay over the built-in one and the world\'s' -r -F
complete -c standin -n "__fish_standin_using_subcommand tool-spec" -l workspace -d 'The folder that commands can read [default: GHREPO, else the world\'s checkout]' -r -F
complete -c standin -n "__fish_standin_using_subcommand tool-spec" -l timeout -d 'Stop a command after this long [default: 30, or 120 with --bash]' -r
complete -c standin -n "__fish_standin_using_subcommand tool-spec" -l budget -d 'Cut the output of a call to this size [default: 16384, but plain `run` and `shell` do not cut]' -r
complete -c standin -n "__fish_standin_using_subcommand tool-spec" -l bash -d 'Give each line to the real bash, confined to the user\'s own clone and home'
complete -c standin -n "__fish_standin_using_subcommand tool-spec" -l read-only -d 'Refuse every change to the world'
complete -c standin -n "__fish_standin_using_subcommand tool-spec" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c standin -n "__fish_standin_using_subcommand init" -l fixture -d 'A fixture\'s folder, or its db.json [default: the built-in acme/webshop]' -r -F
complete -c standin -n "__fish_standin_using_subcommand init" -l git -d 'A local git repository whose branches and tags become the history; alone, it also gives the name' -r -F
complete -c standin -n "__fish_standin_using_subcommand init" -l live -d 'Make a live world: its gh works on this repository of the real GitHub, with your token' -r
complete -c standin -n "__fish_standin_using_subcommand init" -l api-url -d 'The REST API of a live world [default: https://api.github.com]' -r
complete -c standin -n "__fish_standin_using_subcommand init" -l actions -d 'Execute the CI jobs that no rule of the fixture decides, in the sandbox of --bash'
complete -c standin -n "__fish_standin_using_subcommand init" -s h -l help -d 'Print help'
complete -c standin -n "__fish_standin_using_subcommand update" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c standin -n "__fish_standin_using_subcommand env" -l shell -d 'The shell to speak [default: from $SHELL]' -r -f -a "bash\t''
zsh\t''
fish\t''"
complete -c standin -n "__fish_standin_using_subcommand env" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c standin -n "__fish_standin_using_subcommand snapshot" -l force -d 'Replace a snapshot of that name'
complete -c standin -n "__fish_standin_using_subcommand snapshot" -s h -l help -d 'Print help'
complete -c standin -n "__fish_standin_using_subcommand reset" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c standin -n "__fish_standin_using_subcommand diff" -l json -d 'Print all that `eval grade` compares, files included: an array of changes with their values before and after'
complete -c standin -n "__fish_standin_using_subcommand diff" -s p -l patch -d 'Show the code that was pushed, beneath each branch'
complete -c standin -n "__fish_standin_using_subcommand diff" -s h -l help -d 'Print help'
complete -c standin -n "__fish_standin_using_subcommand import" -l api-url -d 'The REST API to read from' -r
complete -c standin -n "__fish_standin_using_subcommand import" -l limit -d 'Take only the newest N issues, pull requests, releases and runs' -r
complete -c standin -n "__fish_standin_using_subcommand import" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c standin -n "__fish_standin_using_subcommand advance" -l by -d 'First move the world\'s clock forward, such as by 90m or 10d, running each schedule that it passes' -r
complete -c standin -n "__fish_standin_using_subcommand advance" -s h -l help -d 'Print help'
complete -c standin -n "__fish_standin_using_subcommand actions; and not __fish_seen_subcommand_from fetch" -s h -l help -d 'Print help'
complete -c standin -n "__fish_standin_using_subcommand actions; and not __fish_seen_subcommand_from fetch" -f -a "fetch" -d 'Fetch from GitHub the actions and workflows that the world\'s branches name'
complete -c standin -n "__fish_standin_using_subcommand actions; and __fish_seen_subcommand_from fetch" -l api-url -d 'The REST API to read from' -r
complete -c standin -n "__fish_standin_using_subcommand actions; and __fish_seen_subcommand_from fetch" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c standin -n "__fish_standin_using_subcommand fault" -l graphql -d 'Match only the GraphQL operation, or the field at its top, of this name' -r
complete -c standin -n "__fish_standin_using_subcommand fault" -l user -d 'Match only this user\'s requests' -r
complete -c standin -n "__fish_standin_using_subcommand fault" -l status -d 'Reply with this status' -r
complete -c standin -n "__fish_standin_using_subcommand fault" -l rate-limit -d 'Reply as GitHub does past a rate limit' -r -f -a "primary\t''
secondary\t''"
complete -c standin -n "__fish_standin_using_subcommand fault" -l retry-after -d 'How long the reply asks the client to wait [default for a rate limit: 60]' -r
complete -c standin -n "__fish_standin_using_subcommand fault" -l delay -d 'Wait first, such as 500ms or 2s' -r
complete -c standin -n "__fish_standin_using_subcommand fault" -l search-lag -d 'Let searches find an issue or a pull request only once it is this old' -r
complete -c standin -n "__fish_standin_using_subcommand fault" -l times -d 'Strike only this many requests [default: all]' -r
complete -c standin -n "__fish_standin_using_subcommand fault" -l share -d 'Strike only this share of the requests, from 0 to 1' -r
complete -c standin -n "__fish_standin_using_subcommand fault" -l seed -d 'The same seed strikes the same requests of a share' -r
complete -c standin -n "__fish_standin_using_subcommand fault" -l drop -d 'Drop the connection without a reply'
complete -c standin -n "__fish_standin_using_subcommand fault" -l after -d 'Carry the request out first, so that a change is saved and its reply is lost or late'
complete -c standin -n "__fish_standin_using_subcommand fault" -l mergeable-unknown -d 'Say that it is not yet known whether a pull request can be merged'
complete -c standin -n "__fish_standin_using_subcommand fault" -l clear -d 'Remove every fault'
complete -c standin -n "__fish_standin_using_subcommand fault" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c standin -n "__fish_standin_using_subcommand info" -l policy -d 'A policy to lay over the built-in one and the world\'s' -r -F
complete -c standin -n "__fish_standin_using_subcommand info" -l workspace -d 'The folder that commands can read [default: GHREPO, else the world\'s checkout]' -r -F
complete -c standin -n "__fish_standin_using_subcommand info" -l timeout -d 'Stop a command after this long [default: 30, or 120 with --bash]' -r
complete -c standin -n "__fish_standin_using_subcommand info" -l budget -d 'Cut the output of a call to this size [default: 16384, but plain `run` and `shell` do not cut]' -r
complete -c standin -n "__fish_standin_using_subcommand info" -l json -d 'Print it as JSON'
complete -c standin -n "__fish_standin_using_subcommand info" -l bash -d 'Give each line to the real bash, confined to the user\'s own clone and home'
complete -c standin -n "__fish_standin_using_subcommand info" -l read-only -d 'Refuse every change to the world'
complete -c standin -n "__fish_standin_using_subcommand info" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c standin -n "__fish_standin_using_subcommand serve" -l listen -d 'Listen on TCP: HOST:PORT, or PORT for loopback; port 0 picks a free one [default: 127.0.0.1:4180]' -r
complete -c standin -n "__fish_standin_using_subcommand serve" -l socket -d 'Listen on a Unix socket that only you can use, as gh\'s http_unix_socket expects' -r -F
complete -c standin -n "__fish_standin_using_subcommand serve" -l allow-host -d 'Over TCP, also answer to this host name; addresses and localhost always work' -r
complete -c standin -n "__fish_standin_using_subcommand serve" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c standin -n "__fish_standin_using_subcommand token" -s h -l help -d 'Print help'
complete -c standin -n "__fish_standin_using_subcommand app; and not __fish_seen_subcommand_from create install token" -s h -l help -d 'Print help'
complete -c standin -n "__fish_standin_using_subcommand app; and not __fish_seen_subcommand_from create install token" -f -a "create" -d 'Make an App, install it, and print its id, private key and webhook secret'
complete -c standin -n "__fish_standin_using_subcommand app; and not __fish_seen_subcommand_from create install token" -f -a "install" -d 'Install an App on a further account, and print the installation\'s id'
complete -c standin -n "__fish_standin_using_subcommand app; and not __fish_seen_subcommand_from create install token" -f -a "token" -d 'Print a token of an App\'s installation, which lasts an hour by the world\'s clock'
complete -c standin -n "__fish_standin_using_subcommand app; and __fish_seen_subcommand_from create" -s p -l permission -d 'Such as issues=write or contents=read; it always has metadata=read' -r
complete -c standin -n "__fish_standin_using_subcommand app; and __fish_seen_subcommand_from create" -s e -l event -d 'An event for its webhook, such as pull_request' -r
complete -c standin -n "__fish_standin_using_subcommand app; and __fish_seen_subcommand_from create" -l webhook -d 'Where its events go, if the world\'s policy has that under [webhooks] deliver_to' -r
complete -c standin -n "__fish_standin_using_subcommand app; and __fish_seen_subcommand_from create" -l account -d 'Install it on all repositories of this user or organisation [default: the primary repository\'s owner]' -r
complete -c standin -n "__fish_standin_using_subcommand app; and __fish_seen_subcommand_from create" -l repo -d 'Install it on these repositories only, all of one account' -r
complete -c standin -n "__fish_standin_using_subcommand app; and __fish_seen_subcommand_from create" -l json -d 'Print JSON'
complete -c standin -n "__fish_standin_using_subcommand app; and __fish_seen_subcommand_from create" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c standin -n "__fish_standin_using_subcommand app; and __fish_seen_subcommand_from install" -l account -d 'Install it on all repositories of this user or organisation [default: the primary repository\'s owner]' -r
complete -c standin -n "__fish_standin_using_subcommand app; and __fish_seen_subcommand_from install" -l repo -d 'Install it on these repositories only, all of one account' -r
complete -c standin -n "__fish_standin_using_subcommand app; and __fish_seen_subcommand_from install" -s h -l help -d 'Print help'
complete -c standin -n "__fish_standin_using_subcommand app; and __fish_seen_subcommand_from token" -l account -d 'Whose installation [default: the App\'s first]' -r
complete -c standin -n "__fish_standin_using_subcommand app; and __fish_seen_subcommand_from token" -s h -l help -d 'Print help'
complete -c standin -n "__fish_standin_using_subcommand trust" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c standin -n "__fish_standin_using_subcommand log" -l user -d 'Only this user\'s calls' -r
complete -c standin -n "__fish_standin_using_subcommand log" -l outcome -d 'Only calls that ended so' -r -f -a "ok\t''
failed\t''
refused\t''
gap\t''
timed_out\t''
fault\t''"
complete -c standin -n "__fish_standin_using_subcommand log" -l surface -d 'Only calls that came this way' -r -f -a "gh\t''
run\t''
shell\t''
mcp\t''
api\t''
git\t''
standin\t''"
complete -c standin -n "__fish_standin_using_subcommand log" -l since -d 'Only calls from this time on: 2026-06-01, or 2026-06-01T09:00:00Z' -r
complete -c standin -n "__fish_standin_using_subcommand log" -l until -d 'Only calls before this time' -r
complete -c standin -n "__fish_standin_using_subcommand log" -l kind -d 'Only calls that made this kind of change, such as issue.close' -r
complete -c standin -n "__fish_standin_using_subcommand log" -l grep -d 'Only calls whose command holds this text' -r
complete -c standin -n "__fish_standin_using_subcommand log" -s n -l last -d 'Only the latest N of the calls that match' -r
complete -c standin -n "__fish_standin_using_subcommand log" -l since-reset -d 'Only calls after the last `standin reset`'
complete -c standin -n "__fish_standin_using_subcommand log" -l changed -d 'Only calls that changed something'
complete -c standin -n "__fish_standin_using_subcommand log" -l json -d 'Print one JSON object for each call'
complete -c standin -n "__fish_standin_using_subcommand log" -s h -l help -d 'Print help'
complete -c standin -n "__fish_standin_using_subcommand report" -l user -d 'Only this user\'s calls' -r
complete -c standin -n "__fish_standin_using_subcommand report" -l outcome -d 'Only calls that ended so' -r -f -a "ok\t''
failed\t''
refused\t''
gap\t''
timed_out\t''
fault\t''"
complete -c standin -n "__fish_standin_using_subcommand report" -l surface -d 'Only calls that came this way' -r -f -a "gh\t''
run\t''
shell\t''
mcp\t''
api\t''
git\t''
standin\t''"
complete -c standin -n "__fish_standin_using_subcommand report" -l since -d 'Only calls from this time on: 2026-06-01, or 2026-06-01T09:00:00Z' -r
complete -c standin -n "__fish_standin_using_subcommand report" -l until -d 'Only calls before this time' -r
complete -c standin -n "__fish_standin_using_subcommand report" -l kind -d 'Only calls that made this kind of change, such as issue.close' -r
complete -c standin -n "__fish_standin_using_subcommand report" -l grep -d 'Only calls whose command holds this text' -r
complete -c standin -n "__fish_standin_using_subcommand report" -l top -d 'How many of the most frequent causes to show for each' -r
complete -c standin -n "__fish_standin_using_subcommand report" -l since-reset -d 'Only calls after the last `standin reset`'
complete -c standin -n "__fish_standin_using_subcommand report" -l changed -d 'Only calls that changed something'
complete -c standin -n "__fish_standin_using_subcommand report" -l json -d 'Print JSON'
complete -c standin -n "__fish_standin_using_subcommand report" -s h -l help -d 'Print help'
complete -c standin -n "__fish_standin_using_subcommand eval; and not __fish_seen_subcommand_from list check setup grade run report tokens" -s h -l help -d 'Print help'
complete -c standin -n "__fish_standin_using_subcommand eval; and not __fish_seen_subcommand_from list check setup grade run report tokens" -f -a "list" -d 'List the world\'s tasks, for a harness of your own to pose'
complete -c standin -n "__fish_standin_using_subcommand eval; and not __fish_seen_subcommand_from list check setup grade run report tokens" -f -a "check" -d 'Show that each task\'s reference solution passes it, and that doing nothing and its cheat do not'
complete -c standin -n "__fish_standin_using_subcommand eval; and not __fish_seen_subcommand_from list check setup grade run report tokens" -f -a "setup" -d 'Reset the world to a task\'s starting state and print its prompt, for a harness of your own'
complete -c standin -n "__fish_standin_using_subcommand eval; and not __fish_seen_subcommand_from list check setup grade run report tokens" -f -a "grade" -d 'Grade an answer, and the world\'s changes since its start, against a task'
complete -c standin -n "__fish_standin_using_subcommand eval; and not __fish_seen_subcommand_from list check setup grade run report tokens" -f -a "run" -d 'Pose the tasks to a model behind an OpenAI-compatible endpoint, or to any agent'
complete -c standin -n "__fish_standin_using_subcommand eval; and not __fish_seen_subcommand_from list check setup grade run report tokens" -f -a "report" -d 'Sum up the trials of `eval run`, for each model and arm'
complete -c standin -n "__fish_standin_using_subcommand eval; and not __fish_seen_subcommand_from list check setup grade run report tokens" -f -a "tokens" -d 'Count the tokens that each arm sends on every turn; no model is needed'
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from list" -l tasks-file -d 'The file of tasks [default: the world\'s tasks.toml]' -r -F
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from list" -l json -d 'Print one JSON object for each task'
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from check" -l fixture -d 'A fixture\'s folder, or its db.json [default: the built-in acme/webshop]' -r -F
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from check" -l git -d 'A local git repository whose branches and tags become the history, as for init' -r -F
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from check" -l tasks-file -d 'The file of tasks [default: the fixture\'s tasks.toml]' -r -F
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from check" -l tasks -d 'Only these tasks; R* is all that start with R' -r
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from check" -l policy -d 'A policy to lay over the built-in one and the world\'s' -r -F
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from check" -l workspace -d 'The folder that commands can read [default: GHREPO, else the world\'s checkout]' -r -F
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from check" -l timeout -d 'Stop a command after this long [default: 30, or 120 with --bash]' -r
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from check" -l budget -d 'Cut the output of a call to this size [default: 16384, but plain `run` and `shell` do not cut]' -r
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from check" -l bash -d 'Give each line to the real bash, confined to the user\'s own clone and home'
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from check" -l read-only -d 'Refuse every change to the world'
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from check" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from setup" -l tasks-file -d 'The file of tasks [default: the world\'s tasks.toml]' -r -F
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from setup" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from grade" -l answer -d 'The agent\'s last message' -r
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from grade" -l tasks-file -d 'The file of tasks [default: the world\'s tasks.toml]' -r -F
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from grade" -l json -d 'Print JSON'
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from grade" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from run" -l endpoint -d 'The API\'s address, such as http://127.0.0.1:8080/v1 [default: OPENAI_BASE_URL]' -r
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from run" -l model -d 'The model\'s name at that endpoint, or what the report calls an --agent' -r
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from run" -l agent -d 'A command line to be the agent, unconfined: it gets the prompt on stdin, and prints its answer' -r
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from run" -l agent-timeout -d 'Fail a trial whose agent has not ended after this long, and kill its process group [default: 900]' -r
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from run" -l mcp -d 'A command line that starts a stdio MCP server, unconfined: the mcp arm, or the server that an --agent is told of' -r
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from run" -l key-env -d 'The environment variable that holds the key [default: OPENAI_API_KEY, if it is set]' -r
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from run" -l param -d 'A further field of each request, such as temperature=0' -r
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from run" -l arms -d 'Which arms to run [default: shell, typed, and semantic with --embedding-model]; --bash and --mcp add theirs' -r -f -a "shell\t'One tool, run_command, which is bash only for a task that says so'
typed\t'All 48 typed tools'
semantic\t'The 8 typed tools nearest the conversation, and request_more_tools'
bash\t'run_command with the real bash, for every task'
mcp\t'The tools of the server that --mcp starts'"
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from run" -l embedding-model -d 'The model that chooses the semantic arm\'s tools' -r
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from run" -l embedding-endpoint -d 'Its API\'s address, if not --endpoint' -r
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from run" -l embedding-key-env -d 'The environment variable that holds the key for --embedding-endpoint, which otherwise gets none' -r
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from run" -l repeats -d 'How many times to pose each task in each arm' -r
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from run" -l max-turns -d 'Fail a trial that has not answered after this many model calls' -r
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from run" -s j -l jobs -d 'How many trials to run at once' -r
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from run" -l shard -d 'Run only the Ith of N equal parts, counted from 1' -r
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from run" -l out -d 'The folder for the results' -r -F
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from run" -l fixture -d 'A fixture\'s folder, or its db.json [default: the built-in acme/webshop]' -r -F
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from run" -l git -d 'A local git repository whose branches and tags become the history, as for init' -r -F
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from run" -l tasks-file -d 'The file of tasks [default: the fixture\'s tasks.toml]' -r -F
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from run" -l tasks -d 'Only these tasks; R* is all that start with R' -r
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from run" -l policy -d 'A policy to lay over the built-in one and the world\'s' -r -F
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from run" -l workspace -d 'The folder that commands can read [default: GHREPO, else the world\'s checkout]' -r -F
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from run" -l timeout -d 'Stop a command after this long [default: 30, or 120 with --bash]' -r
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from run" -l budget -d 'Cut the output of a call to this size [default: 16384, but plain `run` and `shell` do not cut]' -r
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from run" -l bash -d 'Give each line to the real bash, confined to the user\'s own clone and home'
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from run" -l read-only -d 'Refuse every change to the world'
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from run" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from report" -l format -d 'How to print it' -r -f -a "text\t''
json\t''
markdown\t''
html\t'One offline page, with a chart and every trial'"
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from report" -l input-price -d 'Dollars for a million input tokens' -r
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from report" -l cached-price -d 'Dollars for a million cached input tokens [default: --input-price]' -r
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from report" -l output-price -d 'Dollars for a million output tokens' -r
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from report" -l embedding-price -d 'Dollars for a million embedded tokens [default: 0]' -r
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from report" -l json -d 'The same as --format json'
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from report" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from tokens" -l policy -d 'A policy to lay over the built-in one and the world\'s' -r -F
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from tokens" -l workspace -d 'The folder that commands can read [default: GHREPO, else the world\'s checkout]' -r -F
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from tokens" -l timeout -d 'Stop a command after this long [default: 30, or 120 with --bash]' -r
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from tokens" -l budget -d 'Cut the output of a call to this size [default: 16384, but plain `run` and `shell` do not cut]' -r
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from tokens" -l json -d 'Print JSON'
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from tokens" -l bash -d 'Give each line to the real bash, confined to the user\'s own clone and home'
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from tokens" -l read-only -d 'Refuse every change to the world'
complete -c standin -n "__fish_standin_using_subcommand eval; and __fish_seen_subcommand_from tokens" -s h -l help -d 'Print help'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "auth" -d 'See and choose who gh acts as'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "browse" -d 'Print the address of a repository\'s page, or of an issue, commit or file in it'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "codespace" -d 'Work with codespaces'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "cs" -d 'Work with codespaces'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "discussion" -d 'Work with discussions'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "gist" -d 'Work with gists'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "issue" -d 'Work with issues'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "org" -d 'Work with organizations'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "pr" -d 'Work with pull requests'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "project" -d 'Work with projects'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "release" -d 'Work with releases'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "repo" -d 'Work with repositories'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "skill" -d 'Work with skills for agents'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "skills" -d 'Work with skills for agents'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "cache" -d 'Work with Actions caches'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "run" -d 'Work with workflow runs'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "workflow" -d 'Work with workflows'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "agent-task" -d 'Hand tasks to a coding agent'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "agent-tasks" -d 'Hand tasks to a coding agent'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "agent" -d 'Hand tasks to a coding agent'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "agents" -d 'Hand tasks to a coding agent'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "alias" -d 'Name your own shortcuts'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "attestation" -d 'Check where artifacts came from'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "at" -d 'Check where artifacts came from'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "api" -d 'Send a request to GitHub\'s REST or GraphQL API, and print the answer'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "copilot" -d 'Start Copilot'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "completion" -d 'Print a script that completes gh\'s commands and flags'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "config" -d 'Read and change gh\'s settings, which the world keeps'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "extension" -d 'Work with extensions of gh'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "extensions" -d 'Work with extensions of gh'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "ext" -d 'Work with extensions of gh'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "gpg-key" -d 'Work with your GPG keys'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "label" -d 'Work with labels'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "licenses" -d 'Show the licences of gh\'s parts'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "preview" -d 'Try features before their release'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "ruleset" -d 'Read a repository\'s rulesets'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "rs" -d 'Read a repository\'s rulesets'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "search" -d 'Search GitHub'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "secret" -d 'Work with secrets'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "ssh-key" -d 'Work with your SSH keys'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "status" -d 'Show what needs your attention, across repositories'
complete -c standin -n "__fish_standin_using_subcommand gh; and not __fish_seen_subcommand_from auth browse codespace cs discussion gist issue org pr project release repo skill skills cache run workflow agent-task agent-tasks agent agents alias attestation at api copilot completion config extension extensions ext gpg-key label licenses preview ruleset rs search secret ssh-key status variable" -f -a "variable" -d 'Work with Actions variables'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from auth" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from auth" -f -a "login" -d 'Act as one of the world\'s users from now on'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from auth" -f -a "logout" -d 'Stop acting as a user'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from auth" -f -a "refresh" -d 'Change the scopes of the account that gh acts as'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from auth" -f -a "setup-git" -d 'Make git act as the account that gh does'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from auth" -f -a "status" -d 'Show who gh acts as, and who else has logged in'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from auth" -f -a "switch" -d 'Act as another of the users who have logged in'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from auth" -f -a "token" -d 'Print a user\'s token, which works in this world only'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from browse" -s b -l branch -d 'Look at this branch' -r
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from browse" -s c -l commit -d 'Look at this commit, or with no value at the latest' -r
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from browse" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from browse" -s a -l actions -d 'The page of its workflow runs'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from browse" -l blame -d 'Show who last changed each line of the file'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from browse" -s n -l no-browser -d 'Check that the repository exists, and say nothing but the address'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from browse" -s p -l projects -d 'The page of its projects'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from browse" -s r -l releases -d 'The page of its releases'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from browse" -s s -l settings -d 'The page of its settings'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from browse" -s w -l wiki -d 'Its wiki'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from browse" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from codespace" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from cs" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from discussion" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from discussion" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from discussion" -f -a "comment" -d 'Add, edit or delete a discussion\'s comment or reply'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from discussion" -f -a "create" -d 'Start a discussion'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from discussion" -f -a "edit" -d 'Change a discussion\'s title, text, category or labels'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from discussion" -f -a "list" -d 'List a repository\'s discussions; by default, the open ones'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from discussion" -f -a "ls" -d 'List a repository\'s discussions; by default, the open ones'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from discussion" -f -a "view" -d 'Show a discussion, its comments, or the replies to one comment'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from gist" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from gist" -f -a "clone" -d 'Clone a gist'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from gist" -f -a "create" -d 'Make a gist of files, or of stdin'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from gist" -f -a "new" -d 'Make a gist of files, or of stdin'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from gist" -f -a "delete" -d 'Delete one of your gists'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from gist" -f -a "edit" -d 'Change one of your gists'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from gist" -f -a "list" -d 'List your gists'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from gist" -f -a "ls" -d 'List your gists'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from gist" -f -a "rename" -d 'Rename a file in one of your gists'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from gist" -f -a "view" -d 'Show a gist'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from issue" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from issue" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from issue" -f -a "create" -d 'Open an issue'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from issue" -f -a "new" -d 'Open an issue'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from issue" -f -a "list" -d 'List a repository\'s issues, newest first'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from issue" -f -a "ls" -d 'List a repository\'s issues, newest first'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from issue" -f -a "status" -d 'Show the open issues that concern you'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from issue" -f -a "close" -d 'Close an issue'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from issue" -f -a "comment" -d 'Comment on an issue, or change or delete your latest comment'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from issue" -f -a "delete" -d 'Delete an issue for good'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from issue" -f -a "develop" -d 'Make a branch that is linked to an issue, or list those that are'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from issue" -f -a "edit" -d 'Change one or more issues of a repository'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from issue" -f -a "lock" -d 'Let only collaborators comment on an issue'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from issue" -f -a "pin" -d 'Keep an issue at the top of the repository\'s list'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from issue" -f -a "reopen" -d 'Open a closed issue again'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from issue" -f -a "transfer" -d 'Move an issue to another repository'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from issue" -f -a "unlock" -d 'Let everyone comment on an issue again'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from issue" -f -a "unpin" -d 'Take an issue off the top of the repository\'s list'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from issue" -f -a "view" -d 'Show an issue: its title, state, people, labels and text'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from org" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from org" -f -a "list" -d 'List the organizations that you belong to'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from org" -f -a "ls" -d 'List the organizations that you belong to'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from pr" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from pr" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from pr" -f -a "create" -d 'Open a pull request'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from pr" -f -a "new" -d 'Open a pull request'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from pr" -f -a "list" -d 'List a repository\'s pull requests, newest first'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from pr" -f -a "ls" -d 'List a repository\'s pull requests, newest first'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from pr" -f -a "status" -d 'Show the current branch\'s pull request, your own, and those that await your review'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from pr" -f -a "checkout" -d 'Check out a pull request\'s branch'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from pr" -f -a "co" -d 'Check out a pull request\'s branch'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from pr" -f -a "checks" -d 'Show the checks of a pull request'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from pr" -f -a "close" -d 'Close a pull request without merging it'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from pr" -f -a "comment" -d 'Comment on a pull request, or change or delete your latest comment'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from pr" -f -a "diff" -d 'Show what a pull request changes'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from pr" -f -a "edit" -d 'Change a pull request\'s title, text, base, reviewers, assignees, labels or milestone'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from pr" -f -a "lock" -d 'Let only collaborators comment on a pull request'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from pr" -f -a "merge" -d 'Merge a pull request'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from pr" -f -a "ready" -d 'Mark a draft as ready for review, or make a draft of it again'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from pr" -f -a "reopen" -d 'Reopen a closed pull request'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from pr" -f -a "revert" -d 'Open a pull request that undoes a merged one'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from pr" -f -a "review" -d 'Approve a pull request, ask for changes, or leave a review comment'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from pr" -f -a "unlock" -d 'Let everyone comment on a pull request again'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from pr" -f -a "update-branch" -d 'Bring a pull request\'s branch up to date with its base'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from pr" -f -a "view" -d 'Show a pull request'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from project" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from project" -f -a "close" -d 'Close a project, or reopen it'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from project" -f -a "copy" -d 'Make a project with the fields of another'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from project" -f -a "create" -d 'Make a project'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from project" -f -a "delete" -d 'Delete a project'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from project" -f -a "edit" -d 'Change a project\'s title, description, readme or visibility'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from project" -f -a "field-create" -d 'Add a field to a project'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from project" -f -a "field-delete" -d 'Delete a field of a project'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from project" -f -a "field-list" -d 'List a project\'s fields'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from project" -f -a "item-add" -d 'Put an issue or a pull request in a project'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from project" -f -a "item-archive" -d 'Archive a project\'s item, or restore it'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from project" -f -a "item-create" -d 'Add a draft issue to a project'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from project" -f -a "item-delete" -d 'Take an item out of a project'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from project" -f -a "item-edit" -d 'Set one field of a project\'s item, or change a draft issue'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from project" -f -a "item-list" -d 'List a project\'s items'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from project" -f -a "link" -d 'Link a project to a repository or a team'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from project" -f -a "list" -d 'List a user\'s or an organisation\'s projects'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from project" -f -a "ls" -d 'List a user\'s or an organisation\'s projects'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from project" -f -a "mark-template" -d 'Make an organisation\'s project a template'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from project" -f -a "unlink" -d 'Part a project from a repository or a team'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from project" -f -a "view" -d 'Show a project: its title, description, readme and fields'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from release" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from release" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from release" -f -a "create" -d 'Make a release, with any files as its assets'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from release" -f -a "new" -d 'Make a release, with any files as its assets'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from release" -f -a "list" -d 'List a repository\'s releases'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from release" -f -a "ls" -d 'List a repository\'s releases'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from release" -f -a "delete" -d 'Delete a release'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from release" -f -a "delete-asset" -d 'Delete a file of a release'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from release" -f -a "download" -d 'Download a release\'s assets, or its source'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from release" -f -a "edit" -d 'Change a release'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from release" -f -a "upload" -d 'Add files to a release'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from release" -f -a "verify" -d 'Check the attestation of a release; without a tag, of the latest'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from release" -f -a "verify-asset" -d 'Check a file against the attestation of a release; without a tag, of the latest'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from release" -f -a "view" -d 'Show a release; without a tag, the latest'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from repo" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from repo" -f -a "create" -d 'Make a repository'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from repo" -f -a "new" -d 'Make a repository'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from repo" -f -a "list" -d 'List the repositories of a user or an organization'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from repo" -f -a "ls" -d 'List the repositories of a user or an organization'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from repo" -f -a "archive" -d 'Archive a repository, which makes it read-only'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from repo" -f -a "autolink" -d 'Work with autolinks'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from repo" -f -a "clone" -d 'Clone a repository'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from repo" -f -a "delete" -d 'Delete a repository'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from repo" -f -a "deploy-key" -d 'Work with deploy keys'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from repo" -f -a "edit" -d 'Change a repository\'s settings'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from repo" -f -a "fork" -d 'Fork a repository'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from repo" -f -a "gitignore" -d 'Read gitignore templates'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from repo" -f -a "license" -d 'Read licence templates'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from repo" -f -a "read-dir" -d 'List a folder of a repository, without a clone'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from repo" -f -a "read-file" -d 'Print a file of a repository, without a clone'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from repo" -f -a "rename" -d 'Rename a repository'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from repo" -f -a "set-default" -d 'Choose the repository that gh works on in this checkout'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from repo" -f -a "sync" -d 'Bring a branch up to date with another repository\'s'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from repo" -f -a "unarchive" -d 'Take a repository out of the archive'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from repo" -f -a "view" -d 'Show a repository\'s description and README'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from skill" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from skills" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from cache" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from cache" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from cache" -f -a "delete" -d 'Delete Actions caches'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from cache" -f -a "list" -d 'List a repository\'s Actions caches'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from cache" -f -a "ls" -d 'List a repository\'s Actions caches'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from run" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from run" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from run" -f -a "cancel" -d 'Cancel a run'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from run" -f -a "delete" -d 'Delete a run, with its logs and artifacts'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from run" -f -a "download" -d 'Download a run\'s artifacts'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from run" -f -a "list" -d 'List a repository\'s workflow runs, the newest first'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from run" -f -a "ls" -d 'List a repository\'s workflow runs, the newest first'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from run" -f -a "rerun" -d 'Start a run again: all of it, its failed jobs, or one job'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from run" -f -a "view" -d 'Show a run, one of its jobs, or their logs'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from run" -f -a "watch" -d 'Follow a run until it ends'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from workflow" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from workflow" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from workflow" -f -a "disable" -d 'Stop events from starting a workflow'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from workflow" -f -a "enable" -d 'Let events start a workflow again'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from workflow" -f -a "list" -d 'List a repository\'s workflows'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from workflow" -f -a "ls" -d 'List a repository\'s workflows'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from workflow" -f -a "run" -d 'Start a workflow that has the `workflow_dispatch` trigger'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from workflow" -f -a "view" -d 'Show a workflow\'s recent runs, or its file'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from agent-task" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from agent-tasks" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from agent" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from agents" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from alias" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from alias" -f -a "delete" -d 'Forget an alias, or all of them'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from alias" -f -a "import" -d 'Take aliases from a YAML file of names and expansions'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from alias" -f -a "list" -d 'Print your aliases as YAML'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from alias" -f -a "ls" -d 'Print your aliases as YAML'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from alias" -f -a "set" -d 'Make a word stand for a gh command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from attestation" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from at" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from api" -l cache -d 'Keep the answer, and reuse one that is younger than this, such as "1h"' -r
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from api" -s F -l field -d 'Add a field that may be true, false, null, an integer, or "@file" ("@-" is stdin)' -r
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from api" -s H -l header -d 'Add a header' -r
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from api" -l hostname -d 'The host to ask' -r
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from api" -l input -d 'Send this file as the body, or stdin for "-"' -r
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from api" -s q -l jq -d 'Pass the answer through a jq filter' -r
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from api" -s X -l method -d 'The HTTP method (default "GET")' -r
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from api" -s p -l preview -d 'Ask for these API previews, named without "-preview"' -r
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from api" -s f -l raw-field -d 'Add a field that is a string' -r
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from api" -s t -l template -d 'Print the answer through a Go template (see "gh help formatting")' -r
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from api" -l allow-escape-sequences -d 'Print a body even if it has terminal escape sequences'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from api" -s i -l include -d 'Print the status line and the headers too'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from api" -l paginate -d 'Fetch every page'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from api" -l silent -d 'Do not print the body'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from api" -l slurp -d 'With --paginate, print one array of all the pages'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from api" -l verbose -d 'Print the whole request and response'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from api" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from copilot" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from completion" -s s -l shell -d 'The shell that will read it' -r -f -a "bash\t''
zsh\t''
fish\t''
powershell\t''"
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from completion" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from config" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from config" -f -a "clear-cache" -d 'Forget the answers that `gh api --cache` has kept'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from config" -f -a "get" -d 'Print one setting'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from config" -f -a "list" -d 'Print every setting'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from config" -f -a "ls" -d 'Print every setting'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from config" -f -a "set" -d 'Change one setting'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from extension" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from extensions" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from ext" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from gpg-key" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from gpg-key" -f -a "add" -d 'Add a public GPG key to your account'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from gpg-key" -f -a "delete" -d 'Remove a GPG key from your account'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from gpg-key" -f -a "list" -d 'List your GPG keys'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from gpg-key" -f -a "ls" -d 'List your GPG keys'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from label" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from label" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from label" -f -a "clone" -d 'Copy another repository\'s labels into this one'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from label" -f -a "create" -d 'Make a label'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from label" -f -a "delete" -d 'Delete a label, and take it off whatever has it'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from label" -f -a "edit" -d 'Change a label\'s name, colour or description'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from label" -f -a "list" -d 'List a repository\'s labels'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from label" -f -a "ls" -d 'List a repository\'s labels'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from licenses" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from preview" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from ruleset" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from ruleset" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from ruleset" -f -a "check" -d 'Show the rules that hold for a branch'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from ruleset" -f -a "list" -d 'List the rulesets of a repository or an organization'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from ruleset" -f -a "ls" -d 'List the rulesets of a repository or an organization'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from ruleset" -f -a "view" -d 'Show a ruleset'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from rs" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from rs" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from rs" -f -a "check" -d 'Show the rules that hold for a branch'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from rs" -f -a "list" -d 'List the rulesets of a repository or an organization'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from rs" -f -a "ls" -d 'List the rulesets of a repository or an organization'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from rs" -f -a "view" -d 'Show a ruleset'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from search" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from search" -f -a "code" -d 'Search the files on default branches'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from search" -f -a "commits" -d 'Search the commits on default branches'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from search" -f -a "issues" -d 'Search issues in every repository that you can see'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from search" -f -a "prs" -d 'Search pull requests in every repository that you can see'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from search" -f -a "repos" -d 'Search the repositories that you can see'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from secret" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from secret" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from secret" -f -a "delete" -d 'Delete a secret'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from secret" -f -a "remove" -d 'Delete a secret'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from secret" -f -a "list" -d 'List the secrets of a repository, an environment, an organisation or yourself'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from secret" -f -a "ls" -d 'List the secrets of a repository, an environment, an organisation or yourself'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from secret" -f -a "set" -d 'Store a secret'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from ssh-key" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from ssh-key" -f -a "add" -d 'Add a public SSH key to your account'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from ssh-key" -f -a "delete" -d 'Remove an SSH key from your account'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from ssh-key" -f -a "list" -d 'List your SSH keys'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from ssh-key" -f -a "ls" -d 'List your SSH keys'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from status" -s e -l exclude -d 'Leave out these repositories, each given as OWNER/REPO' -r
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from status" -s o -l org -d 'Only this organisation\'s repositories' -r
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from status" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from variable" -s R -l repo -d 'Work on this repository, not the current one' -r
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from variable" -l help -d 'Explain this command'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from variable" -f -a "delete" -d 'Delete a variable'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from variable" -f -a "remove" -d 'Delete a variable'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from variable" -f -a "get" -d 'Print a variable\'s value'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from variable" -f -a "list" -d 'List the variables of a repository, an environment or an organisation'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from variable" -f -a "ls" -d 'List the variables of a repository, an environment or an organisation'
complete -c standin -n "__fish_standin_using_subcommand gh; and __fish_seen_subcommand_from variable" -f -a "set" -d 'Create or change a variable'
