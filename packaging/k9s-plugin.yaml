# Shift-E explains the selected pod. Merge this into k9s's plugins.yaml, whose place `k9s info` shows.
plugins:
  schedscope:
    shortCut: Shift-E
    description: Explain scheduling
    scopes: [pods]
    background: false
    command: sh
    # The names are arguments of the script, so that none is read as a command.
    args: [-c, 'kubectl-schedscope explain --context "$1" -n "$2" "$3" 2>&1 | less', sh, $CONTEXT, $NAMESPACE, $NAME]
