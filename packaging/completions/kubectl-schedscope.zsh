#compdef kubectl-schedscope

local -a lines=("${(@f)$(kubectl-schedscope __complete "${(@Q)words[2,CURRENT]}" 2> /dev/null)}")
compset -P '--*='
if [[ $lines[-1] == :0 ]]; then
    _files
else
    local -a offers=("${(@)${(@)lines[1,-2]//:/\\:}/$'\t'/:}")
    _describe schedscope offers
fi
