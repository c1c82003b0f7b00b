//! Secrets reach a step, and nothing that outlasts it.

use runner::Conclusion::Success;

use super::job;

#[test]
fn a_secret_is_masked_in_every_form_and_place() {
    let done = job(r#"
env: {KEY: '${{ secrets.KEY }}', LINES: '${{ secrets.LINES }}'}
outputs: {leak: 'x${{ secrets.KEY }}', late: made-up-later, fine: text}
steps:
  - name: Use ${{ secrets.KEY }}
    run: |
      echo "= ${#KEY}"
      printf "= ${KEY:0:4}"; sleep 0.1; echo "${KEY:4}" >&2
      echo "$LINES" | sed '/./s/^/= /'
      for start in '' a ab; do printf '= '; printf %s "$start$KEY" | base64; done
      python3 -c 'import json, os, urllib.parse as u; k = os.environ["KEY"]; print("=", json.dumps(k), u.quote(k, safe=""))'
      echo "::error title=$KEY,file=$KEY::$KEY"; echo "$KEY" >>$GITHUB_STEP_SUMMARY
      word=made-up; echo "::add-mask::$word-later"; echo "= $word-later"
      printf '%01048570d%s\n' 1 "$KEY"
"#)
    .ended(Success)
    .shows("Skip output 'leak' since it may contain secret.");
    assert_eq!(done.said(), ["16", "***", "***", "***", "***", "YWM0***d28=", "YWJj***", "\"***\" ***", "***"]);
    let everything = format!("{}{:?}", done.whole_log, done.report);
    for part in ["c4na", "first-line", "second-line", "made-up-later"] {
        assert!(!everything.contains(part), "{part}");
    }
    assert_eq!(Vec::from_iter(done.report.outputs.keys()), ["fine"]);
}

#[test]
fn a_script_with_a_secret_is_in_no_file() {
    let done = job(r#"
steps:
  - run: |
      key='${{ secrets.KEY }}'; exec 3>&-
      echo "= ${#key} $(grep -rlF "$key" $HOME | wc -l) $(env | grep -c c4nary)"
  - {shell: 'python3 {0}', run: "print('=', len('${{ secrets.KEY }}'))"}
  - {shell: 'node {0}', run: "console.log('= ' + '${{ secrets.KEY }}'.length)"}
  - {shell: sh, run: "printf %s '${{ secrets.KEY }}' | wc -c | sed 's/^/= /'"}
"#);
    assert_eq!(done.ended(Success).said(), ["16 0 0", "16", "16", "16"]);
}
