function __kubectl_schedscope_complete
    set -l begun (commandline -ct)
    set -l flag (string match -r -- '^--[^=]*=' "$begun")
    set -l lines (kubectl-schedscope __complete (commandline -opc)[2..] "$begun" 2> /dev/null)
    if test "$lines[-1]" = :0
        set lines (__fish_complete_path (string replace -r -- '^--[^=]*=' '' "$begun"))
    else
        set -e lines[-1]
    end
    printf '%s\n' "$flag"$lines
end

complete -c kubectl-schedscope -f -a '(__kubectl_schedscope_complete)'
