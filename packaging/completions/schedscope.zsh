#compdef schedscope

_arguments '--context[connect to a context, read-only]:context:' '--lesson[start a lesson]:lesson:_files' \
    '--sample[start on a sample]' --help --version '*:dump:_files'
