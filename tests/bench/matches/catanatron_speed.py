"""Times Catanatron's own bots on its classic board: catanatron_speed.py FOLDER random|value

Each line of input is a number of games to play, and is answered by a line of JSON.
"""

import itertools
import json
import os
import random
import sys
import time

folder, bot = sys.argv[1:]
# Its repository has kept the package both at the top and one folder down.
sys.path[:0] = [os.path.join(folder, "catanatron"), folder]

from catanatron import Color, Game, RandomPlayer
from catanatron.players.value import ValueFunctionPlayer

player = {"random": RandomPlayer, "value": ValueFunctionPlayer}[bot]
seeds = itertools.count(1)
for line in sys.stdin:
    games, turns = int(line), 0
    start = time.process_time()
    for seed in itertools.islice(seeds, games):
        random.seed(seed)
        game = Game([player(colour) for colour in Color], seed=seed)
        game.play()
        turns += game.state.num_turns
    seconds = time.process_time() - start
    print(json.dumps({"games": games, "turns": turns, "seconds": seconds}), flush=True)
