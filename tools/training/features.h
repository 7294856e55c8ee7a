/* engine/players/hard/features.py and network.py again, one position at a time and skipping the zeros. */

#include <math.h>

#include "game.h"

enum { NOWHERE = 95, SPOTS = 96, TRAITS = 8, STAKES = 4, TROUBLES = 6, POWERS = 21 };
enum { POSITION_FEATURES = 264, TABLE_FEATURES = 37, FEATURES = POSITION_FEATURES + TABLE_FEATURES };
enum { FIRST = 128, SECOND = 32 };

typedef struct {
    Rules rules;
    const uint8_t (*own)[2 * MARKED], (*seen)[2 * MARKED];
    const float *table;
    /* These are the Terrain's. */
    const uint16_t *usable, (*hits)[SPOTS], (*blocks)[SPOTS];
    const float (*later_hits)[SPOTS], (*traits)[TRAITS], (*stakes)[STAKES], (*powers)[POWERS];
    const float *likelihood, *chance_of, *to_go, *exposed, *gains;
} Table;

typedef struct {
    float first[FEATURES][FIRST], second[FIRST][3 * SECOND], bias[SECOND], score[FIRST + SECOND];
} Network;

/* The features that are not zero. An index may come more than once. */
typedef struct {
    int count, next, index[POSITION_FEATURES];
    float value[POSITION_FEATURES];
} Row;

static inline void set(Row *row, int offset, float value) {
    row->index[row->count] = row->next + offset;
    row->value[row->count] = value;
    row->count += value != 0;
}

static inline void append(Row *row, const float *values, int count) {
    EACH(i, count) set(row, i, values[i]);
    row->next += count;
}

static inline void one_of(Row *row, int which, int count) {
    set(row, which, 1);
    row->next += count;
}

/* What the features of all seats are worked out from. */
typedef struct {
    int order[SEATS], held[SEATS], own[SEATS][MARBLES], blocked[SEATS][MARBLES];
} Survey;

static void survey(const Table *t, const State *s, int known, Survey *v) {
    const Rules *r = &t->rules;
    EACH(seat, r->seats) {
        v->order[seat] = seat - s->turn + (seat < s->turn ? r->seats : 0);
        v->held[seat] = 0;
        if (known >> seat & 1) EACH(i, s->held[seat]) v->held[seat] |= 1 << s->hand[seat][i];
        int *own = v->own[seat], stars = 0;
        EACH(m, r->marbles) {
            int hole = s->at[seat][m];
            own[m] = t->own[seat][hole + (s->marks & star_bit(hole) ? MARKED : 0)];
            stars |= star_bit(hole);
        }
        EACH(m, r->marbles) {
            int blocked = r->star_lock && stars && !is_star(s->at[seat][m]) ? t->usable[own[m]] : 0;
            EACH(n, r->marbles) blocked |= t->blocks[own[m]][own[n]];
            v->blocked[seat][m] = blocked;
        }
    }
}

static void add_troubles(const Table *t, const State *s, const Survey *v, int seat, Row *row) {
    const Rules *r = &t->rules;
    float sums[TROUBLES][STAKES] = {0};
    EACH(m, r->marbles) {
        int hole = s->at[seat][m], spot = v->own[seat][m];
        float chances[TROUBLES] = {[5] = t->chance_of[v->blocked[seat][m]]};
        if (t->seen[seat][hole] != NOWHERE && t->exposed[spot])
            EACH(hunter, r->seats) if (!together(r, seat, hunter)) {
                int target = t->seen[hunter][hole], hits = 0;
                int can_flee = v->order[seat] < v->order[hunter];
                float later = 0;
                EACH(n, r->marbles) {
                    hits |= t->hits[v->own[hunter][n]][target] & ~v->blocked[hunter][n];
                    later = fmaxf(later, t->later_hits[v->own[hunter][n]][target]);
                }
                chances[can_flee] += 4 * t->chance_of[hits];
                chances[2 + can_flee] += 4 * later;
                chances[4] += (hits & v->held[hunter]) != 0;
            }
        EACH(i, TROUBLES) EACH(j, STAKES) sums[i][j] += chances[i] * t->stakes[spot][j];
    }
    append(row, (float *)sums, TROUBLES * STAKES);
}

static void add_gains(const Table *t, const State *s, const Survey *v, int seat, float leading,
                      Row *row) {
    const Rules *r = &t->rules;
    float last = 0, best[KINDS], sums[6] = {0};
    EACH(kind, KINDS) best[kind] = -1e9f;
    EACH(m, r->marbles) {
        int spot = v->own[seat][m], open = t->usable[spot] & ~v->blocked[seat][m];
        if (s->at[seat][m] < HOMES) last = fmaxf(last, t->to_go[spot]);
        for (; open; open &= open - 1) {
            int kind = __builtin_ctz(open);
            best[kind] = fmaxf(best[kind], t->gains[spot * r->kinds + kind]);
        }
    }
    bool lost[KINDS];
    EACH(kind, r->kinds) {
        lost[kind] = best[kind] == -1e9f;
        best[kind] = lost[kind] ? 0 : best[kind];
        if (r->effect[kind].swap) best[kind] = fmaxf(best[kind], sums[2] = fmaxf(last - leading, 0));
        sums[0] += 4 * best[kind] * t->likelihood[kind];
        sums[1] += lost[kind] * t->likelihood[kind];
    }
    float powers[POWERS] = {0};
    if (v->held[seat]) EACH(i, s->held[seat]) {
        int kind = s->hand[seat][i];
        sums[3] += best[kind];
        sums[4] = fmaxf(sums[4], best[kind]);
        sums[5] += lost[kind] / 2.f;
        EACH(j, POWERS) powers[j] += t->powers[kind][j];
    }
    append(row, sums, 6);
    if (v->held[seat]) append(row, powers, POWERS);
    else row->next += POWERS;
}

/* `known` has a bit for each seat whose hand is seen. */
static void describe(const Table *t, const State *s, int known, Row *rows) {
    const Rules *r = &t->rules;
    Survey v;
    survey(t, s, known, &v);
    float share = 1 / sqrtf(r->seats - r->seats / r->sides);
    EACH(seat, r->seats) {
        Row *row = &rows[seat];
        row->count = row->next = 0;
        float traits[TRAITS] = {0}, leading = 1e9f;
        int to_go = 0;
        EACH(m, r->marbles) {
            set(row, v.own[seat][m], 1);
            EACH(i, TRAITS) traits[i] += t->traits[v.own[seat][m]][i];
            to_go += !in_home(s->at[seat][m]);
        }
        row->next += NOWHERE;
        EACH(rival, r->seats) if (!together(r, seat, rival)) EACH(m, r->marbles) {
            int spot = t->seen[seat][s->at[rival][m]];
            set(row, spot, spot == NOWHERE ? 0 : share);
            leading = fminf(leading, spot < HOMES ? t->to_go[spot] : 1e9f);
        }
        row->next += NOWHERE;
        append(row, traits, TRAITS);
        add_troubles(t, s, &v, seat, row);
        add_gains(t, s, &v, seat, leading, row);
        append(row, (float[]){r->hand_size && known >> seat & 1}, 1);
        one_of(row, v.order[seat], SEATS);
        one_of(row, to_go, MARBLES + 1);
        bool mover = seat == s->turn;
        float mercy = r->discards_to_enter ? s->lost[seat] / (float)r->discards_to_enter : 0;
        float spent = (r->hand_size - s->held[seat]) / 2.f;
        append(row, (float[]){mercy, mover && s->gained, mover * spent}, 3);
    }
}

/* Every feature of every seat, as the learner takes them. `out` starts as zeros. */
static void features(const Table *t, const State *s, int known, float (*out)[FEATURES]) {
    Row rows[SEATS];
    describe(t, s, known, rows);
    EACH(seat, t->rules.seats) {
        EACH(i, rows[seat].count) out[seat][rows[seat].index[i]] += rows[seat].value[i];
        memcpy(out[seat] + POSITION_FEATURES, t->table, sizeof(float[TABLE_FEATURES]));
    }
}

/* Sixteen units at a time, which the compiler keeps in registers. */
enum { LANES = 16 };
typedef float Units __attribute__((vector_size(4 * LANES), aligned(4), may_alias));

static inline void add_rows(float *sums, const float *from, int width, const float *weights,
                            int stride, const int *index, const float *value, int count) {
    Units total[FIRST / LANES];
    EACH(j, width / LANES) total[j] = from ? ((const Units *)from)[j] : (Units){0};
    EACH(i, count) EACH(j, width / LANES)
        total[j] += value[i] * ((const Units *)(weights + index[i] * stride))[j];
    EACH(j, width / LANES) ((Units *)sums)[j] = total[j];
}

/* A network at one table, whose own features are added up once. */
typedef struct {
    const Table *table;
    const Network *network;
    float bias[FIRST];
} Judge;

static Judge judge_of(const Table *t, const Network *net) {
    Judge judge = {t, net, {0}};
    EACH(i, TABLE_FEATURES) EACH(j, FIRST)
        judge.bias[j] += t->table[i] * net->first[POSITION_FEATURES + i][j];
    return judge;
}

typedef struct {
    float side[SEATS];
} Chances;

static Chances chances(const Judge *judge, const State *s, int known) {
    const Rules *r = &judge->table->rules;
    const Network *net = judge->network;
    Chances out = {0};
    int won = winner(r, s), team = r->seats / r->sides;
    if (won >= 0) return out.side[won] = 1, out;
    Row rows[SEATS];
    describe(judge->table, s, known, rows);
    float told[SEATS][3 * SECOND], scores[SEATS] = {0};
    EACH(seat, r->seats) {
        float first[FIRST], value[FIRST], score = 0;
        int index[FIRST], count = 0;
        Row *row = &rows[seat];
        add_rows(first, judge->bias, FIRST, *net->first, FIRST, row->index, row->value, row->count);
        uint64_t active[FIRST / 64] = {0};
        EACH(i, FIRST) score += fmaxf(first[i], 0) * net->score[i];
        EACH(word, FIRST / 64) EACH(i, 64) active[word] |= (uint64_t)(first[64 * word + i] > 0) << i;
        EACH(word, FIRST / 64) for (uint64_t left = active[word]; left; left &= left - 1) {
            index[count] = 64 * word + __builtin_ctzll(left);
            value[count] = first[index[count]];
            count++;
        }
        if (team > 1) add_rows(told[seat], 0, 3 * SECOND, *net->second, 3 * SECOND, index, value, count);
        else add_rows(told[seat], 0, 2 * SECOND, *net->second, 3 * SECOND, index, value, count);
        scores[seat % r->sides] += score;
    }
    EACH(seat, r->seats) {
        float second[SECOND], score = 0;
        EACH(j, SECOND) second[j] = net->bias[j] + told[seat][j];
        EACH(other, r->seats) if (other != seat) {
            bool mate = together(r, seat, other);
            float share = 1.f / (mate ? team - 1 : r->seats - team);
            EACH(j, SECOND) second[j] += share * told[other][(1 + mate) * SECOND + j];
        }
        EACH(j, SECOND) score += fmaxf(second[j], 0) * net->score[FIRST + j];
        scores[seat % r->sides] += score;
    }
    float most = scores[0], total = 0;
    EACH(side, r->sides) most = fmaxf(most, scores[side]);
    EACH(side, r->sides) total += out.side[side] = expf(scores[side] - most);
    EACH(side, r->sides) out.side[side] /= total;
    return out;
}
