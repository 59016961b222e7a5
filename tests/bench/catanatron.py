"""Times Catanatron's own bots on its classic board: catanatron.py FOLDER random|value GAMES"""

import json
import os
import random
import sys
import time

folder, bot, games = sys.argv[1], sys.argv[2], int(sys.argv[3])
# Its repository has kept the package both at the top and one folder down.
sys.path[:0] = [os.path.join(folder, "catanatron"), folder]

from catanatron import Color, Game, RandomPlayer
from catanatron.players.value import ValueFunctionPlayer

player = {"random": RandomPlayer, "value": ValueFunctionPlayer}[bot]
turns = 0
start = time.process_time()
for seed in range(1, games + 1):
    random.seed(seed)
    game = Game([player(colour) for colour in Color], seed=seed)
    game.play()
    turns += game.state.num_turns
print(json.dumps({"games": games, "turns": turns, "seconds": time.process_time() - start}))
