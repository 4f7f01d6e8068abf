import sys

from beecore._cli.main import main

sys.exit(main())
