name: odd verify
description: Reviews a pull request's task lists, its changes to the plan and its weakened tests

inputs:
  base:
    description: The branch to compare with. If it is empty, as on a push, every task list is graded
    default: ${{ github.base_ref }}
  strict:
    description: Also fail on a dropped task, a warning, a weakened test, no list, or an agent's tick that is not proven
    default: "false"
  run:
    description: Also run the checks of the done tasks. They are commands from the pull request
    default: "false"
  working-directory:
    description: The project's folder in the repository
    default: .

runs:
  using: composite
  steps:
    - name: Build odd
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        npm ci --include=dev --ignore-scripts --no-audit --no-fund
        npm run build
    # Inputs reach the script as variables, so that none is ever read as shell code.
    - name: Verify
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        ODD_BASE: ${{ inputs.base }}
        ODD_STRICT: ${{ inputs.strict }}
        ODD_RUN: ${{ inputs.run }}
      run: bash "$GITHUB_ACTION_PATH/scripts/action/verify.sh"
