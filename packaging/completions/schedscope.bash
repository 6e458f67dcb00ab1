complete -o default -W '--context --help --lesson --sample --version' schedscope
