#!/usr/bin/env python3
from wordgame.cli import main

if __name__ == "__main__":
    main()
