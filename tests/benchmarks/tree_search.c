/* Plain Monte Carlo tree search for two-seat Tribalance: UCT, with random playouts to the end of the game.
   It knows the rules, and never tries a placement that cannot stay. It shares no code with the bot. */

#include <math.h>
#include <stdint.h>
#include <stdlib.h>

enum { SPACES = 27, PIECES = 5, LOWEST_LIMIT = 3, LIMITS = 6, LOWEST_LOAD = -16, LOADS = 25, OVER = -1 };
static const float EXPLORATION = 0.7;

/* Laid out as tree_search.py writes it. */
typedef struct {
    int mover, free, endgame, loads[3], scores[2], out[2], hands[2][PIECES];
} Position;

typedef struct Edge {
    int move, visits;
    float wins;
    struct Node *after[2]; /* By whether the piece stayed. */
} Edge;

typedef struct Node {
    int visits, count;
    Edge edges[];
} Node;

static int values[SPACES], levers[SPACES][3];
static unsigned char lowest_limit[2][LOADS][LOADS][PIECES * SPACES];
static int could_stay[2][LOADS][LOADS][PIECES];
static uint64_t seed;
static char *memory;

#define AT(table, p) table[(p)->endgame][(p)->loads[0] - LOWEST_LOAD][(p)->loads[1] - LOWEST_LOAD]

static int below(int bound) {
    seed = seed * 6364136223846793005u + 1442695040888963407u;
    return (seed >> 32) * bound >> 32;
}

/* Each space's value and its three levers. */
void prepare(const int spaces[SPACES][4]) {
    for (int space = 0; space < SPACES; space++) {
        values[space] = spaces[space][0];
        for (int corner = 0; corner < 3; corner++) levers[space][corner] = spaces[space][corner + 1];
    }
    for (int index = 0; index < 2 * LOADS * LOADS; index++) {
        int top = index / 2 % LOADS + LOWEST_LOAD, left = index / 2 / LOADS + LOWEST_LOAD;
        Position p = {.endgame = index % 2, .loads = {top, left, -top - left}};
        for (int move = 0; move < PIECES * SPACES; move++) {
            double peak = 0;
            for (int corner = 0; corner < 3; corner++) {
                int push = (move / SPACES + 1) * levers[move % SPACES][corner];
                if (push > 0) peak = fmax(peak, p.loads[corner] + (p.endgame ? 1.5 : 1) * push);
            }
            AT(lowest_limit, &p)[move] = ceil(peak);
            AT(could_stay, &p)[move / SPACES] |= (ceil(peak) < LOWEST_LIMIT + LIMITS) << move % SPACES;
        }
    }
}

static int choices(const Position *p, int seat, int *moves) {
    int count = 0;
    for (int piece = 0; piece < PIECES; piece++)
        if (p->hands[seat][piece])
            for (int bits = AT(could_stay, p)[piece] & p->free; bits; bits &= bits - 1)
                moves[count++] = piece * SPACES + __builtin_ctz(bits);
    return count;
}

static int can_place(const Position *p, int seat) {
    for (int piece = 0; piece < PIECES; piece++)
        if (p->hands[seat][piece]) return (AT(could_stay, p)[piece] & p->free) != 0;
    return 0;
}

static int play(Position *p, int move) {
    int seat = p->mover, piece = move / SPACES, space = move % SPACES;
    int stays = LOWEST_LIMIT + below(LIMITS) >= AT(lowest_limit, p)[move], held = 0;
    if (stays) {
        p->hands[seat][piece]--;
        p->free ^= 1 << space;
        p->scores[seat] += (piece + 1) * (values[space] + 1);
        for (int corner = 0; corner < 3; corner++) p->loads[corner] += (piece + 1) * levers[space][corner];
        for (int each = 0; each < PIECES; each++) held += p->hands[seat][each];
        p->endgame |= !held;
    } else
        p->out[seat] |= p->endgame;
    for (int step = 1; step <= 2; step++) {
        p->mover = (seat + step) % 2;
        if (!p->out[p->mover] && can_place(p, p->mover)) return stays;
        p->out[p->mover] |= p->endgame;
    }
    p->mover = OVER;
    return stays;
}

/* One playout, which adds one node to the tree. Returns the first seat's share of the win. */
static float visit(Node **link, Position *p) {
    int moves[PIECES * SPACES];
    if (p->mover != OVER && *link) {
        Node *node = *link;
        Edge *best = node->edges + node->visits;
        if (node->visits >= node->count) {
            float most = -1, doubt = logf(node->visits);
            for (Edge *edge = node->edges; edge < node->edges + node->count; edge++) {
                float bound = edge->wins / edge->visits + EXPLORATION * sqrtf(doubt / edge->visits);
                if (bound > most) most = bound, best = edge;
            }
        }
        int seat = p->mover, stayed = play(p, best->move);
        float won = visit(&best->after[stayed], p);
        node->visits++, best->visits++, best->wins += seat ? 1 - won : won;
        return won;
    }
    if (p->mover != OVER) {
        Node *node = *link = (Node *)memory;
        *node = (Node){.count = choices(p, p->mover, moves)};
        memory += sizeof(Node) + node->count * sizeof(Edge);
        for (int left = node->count; left; left--) {
            int drawn = below(left);
            node->edges[left - 1] = (Edge){.move = moves[drawn]};
            moves[drawn] = moves[left - 1];
        }
    }
    while (p->mover != OVER) {
        int count = choices(p, p->mover, moves);
        play(p, moves[below(count)]);
    }
    return p->scores[0] == p->scores[1] ? 0.5 : p->scores[0] > p->scores[1];
}

/* The most visited move, as (piece - 1) * SPACES + space. */
int choose(const Position *position, int playouts, uint64_t first_seed) {
    char *start = memory = malloc(playouts * (sizeof(Node) + PIECES * SPACES * sizeof(Edge)));
    Node *root = NULL;
    seed = first_seed;
    for (int done = 0; done < playouts; done++) {
        Position copy = *position;
        visit(&root, &copy);
    }
    Edge best = root->edges[0];
    for (int index = 1; index < root->count; index++)
        if (root->edges[index].visits > best.visits) best = root->edges[index];
    free(start);
    return best.move;
}
