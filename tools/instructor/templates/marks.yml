# Marks every push as the grader will, without any hidden cases.
name: Marks

on: [push, workflow_dispatch]

permissions:
  contents: read

concurrency:
  group: marks-${{ github.ref }}
  cancel-in-progress: true

jobs:
  marks:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Install Rust
        run: rustup toolchain install RUST_VERSION --profile minimal --no-self-update && rustup default RUST_VERSION
      - name: Mark the work
        # Naming the shell turns pipefail on, so the step fails until every required case passes.
        shell: bash
        run: cargo xtask submit --check ARGUMENTS | tee "$RUNNER_TEMP/marks.txt"
      - name: Show the marks
        if: ${{ !cancelled() }}
        # Indented, they are shown as text whatever the code printed.
        run: sed 's/^/    /' "$RUNNER_TEMP/marks.txt" >> "$GITHUB_STEP_SUMMARY"
