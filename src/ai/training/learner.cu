// The learner of `learner.rs` for a GPU: thousands of players at once, eight threads to each.
// Each of the eight looks after the weights of one symmetry.
//
// `gpu.rs` defines SIDE, TUPLES, CELLS, RADIXES, STARTS, STRETCH, MARK_EVERY, LAMBDA, FOUR_ONE_IN
// and PLAYERS_PER_BLOCK.

typedef unsigned long long u64;
typedef unsigned int u32;

struct SlidRow { unsigned short to_start, to_end; u32 points; };
struct Player { u64 board, marks[2], random; u32 score, since_mark, losses, unused; };
struct Tally { u64 games, points; };

const u64 NIBBLES = 0x1111111111111111;
const u64 ON_BOARD = SIDE == 4 ? NIBBLES : 0x011101110111;
const float LOST = -1;

__device__ u64 transpose(u64 board) {
    u64 cells = (board ^ board >> 12) & 0x0000f0f00000f0f0;
    board ^= cells ^ cells << 12;
    u64 blocks = (board ^ board >> 24) & 0x00000000ff00ff00;
    return board ^ blocks ^ blocks << 24;
}

__device__ u64 swap_groups(u64 board, u64 low, int bits) {
    return (board & low) << bits | board >> bits & low;
}

// The board under this thread's symmetry.
__device__ u64 own_view(u64 board) {
    u64 mirrored = swap_groups(swap_groups(board, 0x0f0f0f0f0f0f0f0f, 4), 0x00ff00ff00ff00ff, 8);
    if (threadIdx.x & 1) board = mirrored >> 4 * (4 - SIDE);
    u64 flipped = swap_groups(swap_groups(board, 0x0000ffff0000ffff, 16), 0x00000000ffffffff, 32);
    if (threadIdx.x & 2) board = flipped >> 16 * (4 - SIDE);
    return threadIdx.x & 4 ? transpose(board) : board;
}

__device__ void find_features(u64 board, u32 (&features)[TUPLES]) {
    const u32 cells[TUPLES][6] = CELLS, radixes[TUPLES] = RADIXES, starts[TUPLES] = STARTS;
    board = own_view(board);
    #pragma unroll
    for (int tuple = 0; tuple < TUPLES; tuple++) {
        u32 index = 0;
        #pragma unroll
        for (int i = 5; i >= 0; i--) {
            u32 exponent = board >> 4 * cells[tuple][i] & 15;
            index = index * radixes[tuple] + min(exponent, radixes[tuple] - 1);
        }
        features[tuple] = starts[tuple] + index;
    }
}

__device__ float own_sum(const float *values, u64 board) {
    u32 features[TUPLES];
    find_features(board, features);
    float sum = 0;
    #pragma unroll
    for (int tuple = 0; tuple < TUPLES; tuple++) sum += values[features[tuple]];
    return sum;
}

__device__ float over_symmetries(float sum) {
    for (int bit = 1; bit < 8; bit *= 2) sum += __shfl_xor_sync(~0u, sum, bit);
    return sum;
}

// SplitMix64.
__device__ u64 next_random(u64 &state) {
    u64 bits = state += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

__device__ u64 spawn(u64 board, u64 &random) {
    u64 bits = next_random(random), pairs = board | board >> 2;
    u64 empty = ~(pairs | pairs >> 1) & ON_BOARD;
    for (u32 skip = (bits >> 32) * __popcll(empty) >> 32; skip > 0; skip--) empty &= empty - 1;
    return board | (empty & -empty) << ((u32)bits < ~0u / FOUR_ONE_IN);
}

__device__ void slide_rows(const SlidRow *rows, u64 board, u64 *slid, u32 &points) {
    slid[0] = slid[1] = points = 0;
    #pragma unroll
    for (int i = 0; i < SIDE; i++) {
        SlidRow row = rows[board >> 16 * i & 0xffff];
        slid[0] |= (u64)row.to_start << 16 * i;
        slid[1] |= (u64)row.to_end << 16 * i;
        points += row.points;
    }
}

// Makes the best move on `board` and returns its points, or LOST.
__device__ float best_move(const float *values, const SlidRow *rows, u64 &board) {
    u64 slid[4], before = board;
    u32 points[2];
    slide_rows(rows, transpose(board), slid, points[0]);
    slide_rows(rows, board, slid + 2, points[1]);
    slid[0] = transpose(slid[0]);
    slid[1] = transpose(slid[1]);
    float sums[4], best_value = -3e38f, best_points = LOST;
    #pragma unroll
    for (int i = 0; i < 4; i++) sums[i] = slid[i] == before ? 0 : own_sum(values, slid[i]);
    #pragma unroll
    for (int i = 0; i < 4; i++) {
        float value = points[i / 2] + over_symmetries(sums[i]);
        if (slid[i] != before && value > best_value) {
            board = slid[i], best_value = value, best_points = points[i / 2];
        }
    }
    return best_points;
}

__device__ void after_loss(Player &player, u32 restarts, Tally *tally) {
    if (player.losses == 0 && threadIdx.x % 8 == 0) {
        atomicAdd(&tally->games, 1);
        atomicAdd(&tally->points, player.score);
    }
    if (player.losses++ >= restarts) {
        player.marks[0] = player.score = player.losses = 0;
    }
    player.board = player.marks[1] = player.marks[0];
    player.since_mark = 0;
}

// Moves the value of `board` towards `target`, and returns the new value.
//
// The stores are plain on purpose. Hundreds of players change a common weight at once, and added
// up their changes would overshoot; this way only the last one counts.
__device__ float learn(float *values, float2 *errors, u64 board, float target, float rate) {
    u32 features[TUPLES];
    find_features(board, features);
    float weights[TUPLES], sum = 0, changes = 0;
    float2 past[TUPLES];
    #pragma unroll
    for (int tuple = 0; tuple < TUPLES; tuple++) {
        sum += weights[tuple] = __ldcg(&values[features[tuple]]);
        if (rate <= 0) past[tuple] = __ldcg(&errors[features[tuple]]);
    }
    float value = over_symmetries(sum), error = target - value;
    #pragma unroll
    for (int tuple = 0; tuple < TUPLES; tuple++) {
        float own_rate = rate;
        if (rate <= 0) {
            own_rate = past[tuple].y > 0 ? fabsf(past[tuple].x) / past[tuple].y : 1;
            own_rate = fmaxf(own_rate, -rate);
            errors[features[tuple]] = {past[tuple].x + error, past[tuple].y + fabsf(error)};
        }
        float change = own_rate * error / (8 * TUPLES);
        values[features[tuple]] = weights[tuple] + change;
        changes += change;
    }
    return value + over_symmetries(changes);
}

// A `rate` of 0 lets each weight find its own.
extern "C" __global__ void __launch_bounds__(8 * PLAYERS_PER_BLOCK) train(
    float *values, float2 *errors, const SlidRow *rows, Player *players, Tally *tally,
    u32 stretches, u32 restarts, float rate
) {
    __shared__ u64 all_boards[STRETCH][PLAYERS_PER_BLOCK];
    __shared__ float all_points[STRETCH][PLAYERS_PER_BLOCK];
    u32 own = threadIdx.x / 8, id = blockIdx.x * PLAYERS_PER_BLOCK + own;
    Player player = players[id];
    for (; stretches > 0; stretches--) {
        for (int i = 0; i < STRETCH; i++) {
            all_boards[i][own] = player.board;
            player.board = spawn(player.board, player.random);
            float points = all_points[i][own] = best_move(values, rows, player.board);
            if (points == LOST) {
                after_loss(player, restarts, tally);
                continue;
            }
            player.score += (u32)points;
            if (++player.since_mark == MARK_EVERY) {
                player.marks[0] = player.marks[1], player.marks[1] = player.board;
                player.since_mark = 0;
            }
        }
        float future = over_symmetries(own_sum(values, player.board));
        for (int i = STRETCH - 1; i >= 0; i--) {
            float target = all_points[i][own] == LOST ? 0 : all_points[i][own] + future;
            float learned = learn(values, errors, all_boards[i][own], target, rate);
            future = (1 - LAMBDA) * learned + LAMBDA * target;
        }
    }
    if (threadIdx.x % 8 == 0) players[id] = player;
}
