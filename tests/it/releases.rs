//! Cutting a release: real tags, the latest release, notes and assets.

use crate::support::TestWorld;

const LATEST: &str = "gh release view --json tagName --jq .tagName";

#[test]
fn cutting_a_release() {
    let world = TestWorld::new();
    world.sh("gh pr merge 19 --squash; git pull -q").ok();

    // A draft has no tag, is not the latest, and is hidden from those who cannot push.
    world
        .sh("mkdir dist; echo wheel >dist/shop.whl; echo sums >dist/SUMS
        gh release create v2.4.0 --draft --generate-notes 'dist/*'")
        .ok();
    assert_eq!(world.sh("git ls-remote origin v2.4.0").ok(), "");
    assert_eq!(world.sh(LATEST).ok(), "v2.3.1");
    assert_eq!(world.standin("--as guest gh release view v2.4.0").err(), "release not found");

    let url = world.sh("gh release edit v2.4.0 --draft=false").ok();
    assert_eq!(url, "https://github.com/acme/webshop/releases/tag/v2.4.0");
    assert_eq!(world.sh("git fetch -q --tags; git rev-parse v2.4.0").ok(), world.sh("git rev-parse main").ok());
    assert_eq!(world.sh(LATEST).ok(), "v2.4.0");
    assert_eq!(
        world.sh("gh release view --json body --jq .body").ok(),
        "## What's Changed
* Refuse to reserve more than is in stock by @sam in https://github.com/acme/webshop/pull/19

## New Contributors
* @sam made their first contribution in https://github.com/acme/webshop/pull/19

**Full Changelog**: https://github.com/acme/webshop/compare/v2.3.1...v2.4.0"
    );

    world.sh("gh release download v2.4.0 --dir got; diff -r got dist").ok();
    world.sh("gh release download --archive tar.gz; tar xzf webshop-2.4.0.tar.gz; diff -r webshop-2.4.0/src src").ok();
}

#[test]
fn the_latest_release_follows_githubs_rules() {
    let world = TestWorld::new();
    for (change, latest) in [
        ("create v3.0.0-rc.1 --prerelease", "v2.3.1"),
        ("create v2.3.2 --target release-2.3 --latest=false", "v2.3.1"),
        ("edit v2.2.0 --notes Old", "v2.3.1"),
        ("edit v2.2.0 --latest", "v2.2.0"),
        ("create v2.4.0", "v2.4.0"),
        ("delete v2.4.0", "v2.3.2"),
    ] {
        assert_eq!(world.sh(&format!("gh release {change} >/dev/null; {LATEST}")).ok(), latest, "after {change}");
    }
}

#[test]
fn a_release_that_fails_leaves_nothing_behind() {
    let world = TestWorld::new();
    let everything = || world.sh("gh release list; git ls-remote origin").ok();
    let before = everything();
    for (line, cause) in [
        ("v2.3.1", "Release.tag_name already exists"),
        ("'v 3'", "tag_name is not a valid tag"),
        ("v3 --target nowhere", "Release.target_commitish is invalid"),
        ("v3 --verify-tag", "tag v3 doesn't exist"),
        ("v3 README.md README.md", "ReleaseAsset.name already exists"),
    ] {
        let error = world.sh(&format!("gh release create {line}")).err();
        assert!(error.contains(cause), "{line}: {error}");
    }
    assert_eq!(everything(), before);
}

#[test]
fn an_asset_is_replaced_only_on_request_and_comes_back_with_the_state() {
    let world = TestWorld::new();
    let content = || world.sh("gh release download v2.3.1 --output -").ok();
    world.sh("echo one >'shop 1.txt'; gh release upload v2.3.1 'shop 1.txt'; echo two >'shop 1.txt'").ok();
    let earlier = std::fs::read(world.db_path()).unwrap();
    let refusal = world.sh("gh release upload v2.3.1 'shop 1.txt'").err();
    assert_eq!(refusal, "asset under the same name already exists: [shop.1.txt]");

    world.sh("gh release upload v2.3.1 'shop 1.txt' --clobber").ok();
    assert_eq!(content(), "two");
    let folder = world.sh("mkdir shop.1.txt; gh release upload v2.3.1 shop.1.txt --clobber").err();
    assert!(folder.ends_with("is a directory"), "{folder}");
    assert_eq!(content(), "two");
    std::fs::write(world.db_path(), earlier).unwrap();
    assert_eq!(content(), "one");
}

#[test]
fn a_configuration_sorts_the_notes_and_publishing_starts_workflows() {
    let world = TestWorld::new();
    world.sh("echo 'changelog: {categories: [{title: Fixes, labels: [bug]}]}' >.github/release.yml
        echo '{on: {release: {types: [published]}}, jobs: {upload: {runs-on: x, steps: [run: x]}}}' >.github/workflows/publish.yml
        git add .; git commit -qm 'Prepare releases'; git push -q
        gh release create v2.4.0 --generate-notes --notes-start-tag v2.3.0").ok();
    let notes = world.sh("gh release view --json body --jq .body").ok();
    assert!(notes.contains("### Fixes\n* Round discounted totals to the nearest cent by @liwei"), "{notes}");
    assert_eq!(world.sh("gh run list --event release | cut -f2,5").ok(), "neutral\tv2.4.0");
}

#[test]
fn a_release_that_loses_its_tag_becomes_a_draft() {
    let world = TestWorld::new();
    world.sh("git push -q origin :v2.3.1").ok();
    assert_eq!(world.sh("gh release list --limit 2 | cut -f2,3").ok(), "Draft\tv2.3.1\nLatest\tv2.3.0");
}
