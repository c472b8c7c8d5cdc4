from site_plugins.cli import main

main()
