_kubectl_schedscope() {
    local cur prev words cword line
    _init_completion -n =: || return
    local arguments=("${words[@]:1:cword}")
    while IFS= read -r line; do
        case $line in
        :0) cur=${cur#--*=} && _filedir ;;
        :*) ;;
        *) COMPREPLY+=("$(printf %q "${line%%$'\t'*}")") ;;
        esac
    done < <(kubectl-schedscope __complete "${arguments[@]/#\~/$HOME}" 2> /dev/null)
}

complete -F _kubectl_schedscope kubectl-schedscope
