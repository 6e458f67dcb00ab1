complete -c schedscope -l context -x -d 'Connect to a context, read-only'
complete -c schedscope -l lesson -r -d 'Start a lesson'
complete -c schedscope -l sample -d 'Start on a sample'
complete -c schedscope -l help -l version
