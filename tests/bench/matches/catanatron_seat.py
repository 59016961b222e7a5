"""Plays Catanatron's alpha-beta bot in a game that Hexwright referees: catanatron_seat.py FOLDER

Each line of input is a board or a position (see catanatron.ts), and is answered by a line of JSON.
A position is rebuilt whole in Catanatron. Moves go back in Hexwright's words, each as the list of
choices that it takes there.
"""

import json
import os
import random
import sys
from collections import defaultdict

folder = sys.argv[1]
sys.path[:0] = [os.path.join(folder, "catanatron"), folder]

from catanatron import Color, Game
from catanatron.models.actions import generate_playable_actions
from catanatron.models.enums import CITY, RESOURCES, ROAD, SETTLEMENT, ActionPrompt, NodeRef
from catanatron.models.map import BASE_MAP_TEMPLATE, CatanMap, initialize_tiles
from catanatron.players.minimax import AlphaBetaPlayer

COLOURS = tuple(Color)
GOODS = {"lumber": "WOOD", "brick": "BRICK", "wool": "SHEEP", "grain": "WHEAT", "ore": "ORE"}
GOOD_NAMES = {theirs: ours for ours, theirs in GOODS.items()}
YIELDS = {"forest": "WOOD", "hills": "BRICK", "pasture": "SHEEP", "fields": "WHEAT", "mountains": "ORE"}
CARDS = {
    card: card.upper().replace("-", "_")
    for card in ("knight", "monopoly", "road-building", "year-of-plenty", "victory-point")
}
STOCKS = {"road": "ROADS", "settlement": "SETTLEMENTS", "city": "CITIES"}
CLOCKWISE = [
    NodeRef[name] for name in ("NORTH", "NORTHEAST", "SOUTHEAST", "SOUTH", "SOUTHWEST", "NORTHWEST")
]
ACTIONS = {
    "ROLL": "done",
    "END_TURN": "done",
    "BUY_DEVELOPMENT_CARD": "buy-card",
    "PLAY_KNIGHT_CARD": "play-knight",
    "PLAY_ROAD_BUILDING": "play-road-building",
    "BUILD_ROAD": "build-road",
    "BUILD_SETTLEMENT": "build-settlement",
    "BUILD_CITY": "build-city",
}


class Island:
    """One deal as a Catanatron map, with the names of its places on both sides."""

    def __init__(self, board):
        tiles = initialize_tiles(BASE_MAP_TEMPLATE, number_placement="random")
        self.cubes, self.nodes = {}, {}
        for hex in board["hexes"]:
            cube = self.cubes[hex["id"]] = (hex["q"], -hex["q"] - hex["r"], hex["r"])
            tile = tiles[cube]
            tile.resource, tile.number = YIELDS.get(hex["terrain"]), hex.get("number")
            self.nodes.update(zip(hex["corners"], (tile.nodes[ref] for ref in CLOCKWISE)))
        self.edges = {edge: tuple(self.nodes[end] for end in ends) for edge, ends in board["edges"]}
        self.map = CatanMap.from_tiles(tiles)
        self.map.port_nodes = defaultdict(set)
        for harbour in board["harbours"]:
            self.map.port_nodes[GOODS.get(harbour["trade"])].update(self.edges[harbour["at"]])
        self.names = {
            **{cube: hex for hex, cube in self.cubes.items()},
            **{node: corner for corner, node in self.nodes.items()},
            **{ends[::way]: edge for edge, ends in self.edges.items() for way in (1, -1)},
        }

    def choices(self, action, in_phase):
        kind, value = action.action_type.name, action.value
        if kind == "MOVE_ROBBER":
            cube, victim = value
            return [self.names[cube]] + ([f"seat-{COLOURS.index(victim) + 1}"] if victim else [])
        if kind == "DISCARD_RESOURCE":
            return [GOOD_NAMES[value]]
        if kind == "MARITIME_TRADE":
            return [f"trade-with-bank {GOOD_NAMES[value[0]]} {GOOD_NAMES[value[-1]]}"]
        if kind == "PLAY_MONOPOLY":
            return [f"play-monopoly {GOOD_NAMES[value]}"]
        if kind == "PLAY_YEAR_OF_PLENTY":
            return ["play-year-of-plenty", *(GOOD_NAMES[good] for good in value)]
        if kind.startswith("BUILD_"):
            return [f"{ACTIONS[kind]} {self.names[value]}" if in_phase else self.names[value]]
        return [ACTIONS[kind]]


def place_pieces(state, island, pieces):
    board = state.board
    for piece in pieces:
        if piece["kind"] == "robber":
            board.robber_coordinate = island.cubes[piece["at"]]
            continue
        colour = COLOURS[piece["seat"] - 1]
        if piece["kind"] == "road":
            ends = island.edges[piece["at"]]
            board.roads[ends] = board.roads[ends[::-1]] = colour
            state.buildings_by_color[colour][ROAD].append(ends)
        else:
            node, kind = island.nodes[piece["at"]], CITY if piece["kind"] == "city" else SETTLEMENT
            board.buildings[node] = (colour, kind)
            board.board_buildable_ids -= {node, *board.buildable_subgraph.neighbors(node)}
            state.buildings_by_color[colour][kind].append(node)


def connect(state, colour):
    """Fills in the networks that Catanatron keeps for a colour. A rival's building ends one."""
    board, own = state.board, state.buildings_by_color[colour]
    reached = {*own[SETTLEMENT], *own[CITY], *(end for road in own[ROAD] for end in road)}
    open_nodes = {node for node in reached if not board.is_enemy_node(node, colour)}
    left = set(open_nodes)
    while left:
        network = board.dfs_walk(min(left), colour) & open_nodes
        board.connected_components[colour].append(network)
        left -= network


def seat_player(state, index, seat):
    held, colour = seat["items"], COLOURS[index]
    facts = {
        "ACTUAL_VICTORY_POINTS": seat["points"],
        "VICTORY_POINTS": seat["points"] - held.get("victory-point", 0),
        "LONGEST_ROAD_LENGTH": seat["routeLength"],
        "PLAYED_KNIGHT": seat["knights"],
        "HAS_ROAD": seat["hasRoute"],
        "HAS_ARMY": seat["hasArmy"],
        "HAS_ROLLED": seat["hasRolled"],
        "HAS_PLAYED_DEVELOPMENT_CARD_IN_TURN": seat["hasPlayed"],
    }
    for ours, theirs in {**GOODS, **CARDS}.items():
        facts[f"{theirs}_IN_HAND"] = held.get(ours, 0)
    for ours, theirs in CARDS.items():
        if ours != "victory-point":
            facts[f"{theirs}_OWNED_AT_START"] = seat["heldBefore"].get(ours, 0) > 0
    for ours, theirs in STOCKS.items():
        facts[f"{theirs}_AVAILABLE"] = seat["stock"][ours]
    state.player_state.update({f"P{index}_{name}": value for name, value in facts.items()})
    state.board.road_lengths[colour] = seat["routeLength"]
    if seat["hasRoute"]:
        state.board.road_color, state.board.road_length = colour, seat["routeLength"]
    connect(state, colour)


def rebuild(island, position):
    players = [AlphaBetaPlayer(colour) for colour in COLOURS]
    game = Game(players, seed=position["seed"], catan_map=island.map)
    state, asked = game.state, position["seat"] - 1
    # Catanatron has shuffled the seats.
    state.players, state.colors = players, COLOURS
    state.color_to_index = {colour: index for index, colour in enumerate(COLOURS)}
    place_pieces(state, island, position["pieces"])
    for index, seat in enumerate(position["seats"]):
        seat_player(state, index, seat)
    state.resource_freqdeck = [position["bank"].get(GOOD_NAMES[good], 0) for good in RESOURCES]
    deck = [CARDS[card] for card, count in position["deck"].items() for _ in range(count)]
    state.development_listdeck = random.sample(deck, len(deck))

    state.num_turns = position["turn"]
    state.is_initial_build_phase = position["turn"] == 0
    state.current_player_index = asked
    state.current_turn_index = position["active"] - 1 if position["active"] else asked
    state.current_prompt = ActionPrompt[position["prompt"]]
    state.is_moving_knight = position["prompt"] == "MOVE_ROBBER"
    state.is_discarding = position["discards"] > 0
    state.discard_counts[asked] = position["discards"]
    state.is_road_building = position["freeRoads"] > 0
    state.free_roads_available = position["freeRoads"]
    game.playable_actions = generate_playable_actions(state)
    return game


def answer(island, position):
    game = rebuild(island, position)
    legal, in_phase = game.playable_actions, position["inPhase"]
    reply = {"legal": [island.choices(action, in_phase)[0] for action in legal], "move": []}
    if position["decides"] and legal:
        reply["move"] = island.choices(game.state.current_player().decide(game, legal), in_phase)
    return reply


for line in sys.stdin:
    message = json.loads(line)
    if "hexes" in message:
        island = Island(message)
    print(json.dumps({} if "hexes" in message else answer(island, message)), flush=True)
