package io.sluice.exec;

import static io.sluice.exec.aggregate.AggregateFunction.ANY_VALUE;
import static io.sluice.exec.aggregate.AggregateFunction.ARG_MAX;
import static io.sluice.exec.aggregate.AggregateFunction.AVG;
import static io.sluice.exec.aggregate.AggregateFunction.BIT_XOR;
import static io.sluice.exec.aggregate.AggregateFunction.COUNT;
import static io.sluice.exec.aggregate.AggregateFunction.COVAR_POP;
import static io.sluice.exec.aggregate.AggregateFunction.LAST;
import static io.sluice.exec.aggregate.AggregateFunction.MAX;
import static io.sluice.exec.aggregate.AggregateFunction.MEDIAN;
import static io.sluice.exec.aggregate.AggregateFunction.MIN;
import static io.sluice.exec.aggregate.AggregateFunction.STDDEV_SAMP;
import static io.sluice.exec.aggregate.AggregateFunction.STRING_AGG;
import static io.sluice.exec.aggregate.AggregateFunction.SUM;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.sluice.catalog.Runtimes;
import io.sluice.column.DataType;
import io.sluice.column.LongVector;
import io.sluice.column.SortKey;
import io.sluice.column.Values;
import io.sluice.exec.aggregate.Aggregate;
import io.sluice.exec.aggregate.AggregateCall;
import io.sluice.exec.aggregate.AggregateFunction;
import io.sluice.exec.aggregate.Subtotals;
import io.sluice.exec.batch.ColumnLists;
import io.sluice.exec.expression.Expressions;
import io.sluice.exec.join.HashJoin;
import io.sluice.exec.join.JoinKey;
import io.sluice.exec.join.JoinKind;
import io.sluice.exec.sort.Sort;
import io.sluice.exec.sort.TopN;
import io.sluice.exec.streaming.Limit;
import io.sluice.exec.streaming.Project;
import io.sluice.exec.streaming.UnionAll;
import io.sluice.exec.window.Frame;
import io.sluice.exec.window.Window;
import io.sluice.exec.window.WindowCall;
import io.sluice.exec.window.WindowFunction;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The blocking operators on enough rows to partition and spill. Each plan must give DuckDB's rows, and the very same
 * rows in the same order for any number of threads, morsel size and memory limit.
 */
class OperatorsTest {
    private static final List<DataType> TYPES =
            List.of(DataType.BIGINT, DataType.VARCHAR, DataType.BIGINT, DataType.DOUBLE, DataType.BOOLEAN);
    private static final int ID = 0;
    private static final int NAME = 1;
    private static final int SMALL = 2;
    private static final int REAL = 3;
    private static final int FLAG = 4;

    private static final List<List<Object>> T = rows(1, 30_000);
    private static final List<List<Object>> U = rows(2, 12_000);
    private static Connection duckDb;

    private interface PlanMaker {
        Operator make(Operator t, Operator u);
    }

    private static List<List<Object>> rows(int seed, int count) {
        Random random = new Random(seed);
        List<List<Object>> rows = new ArrayList<>();
        for (long id = 0; id < count; id++) {
            int name = random.nextInt(12_000);
            rows.add(Arrays.asList(
                    id,
                    random.nextInt(500) == 0 ? null : (name % 2 == 0 ? "https://example.com/é" : "") + name,
                    random.nextInt(10) == 0 ? null : random.nextLong(40),
                    random.nextInt(10) == 0 ? null : random.nextGaussian() * Math.pow(10, random.nextInt(4)),
                    random.nextBoolean()));
        }
        return rows;
    }

    @BeforeAll
    static void load() throws SQLException {
        duckDb = DriverManager.getConnection("jdbc:duckdb:");
        for (Map.Entry<String, List<List<Object>>> table :
                Map.of("t", T, "u", U).entrySet()) {
            try (Statement statement = duckDb.createStatement()) {
                statement.execute("CREATE TABLE " + table.getKey()
                        + "(id BIGINT, name VARCHAR, small BIGINT, r DOUBLE, flag BOOLEAN)");
            }
            try (DuckDBAppender appender = duckDb.unwrap(DuckDBConnection.class).createAppender(table.getKey())) {
                for (List<Object> row : table.getValue()) {
                    appender.beginRow()
                            .append((Long) row.get(ID))
                            .append((String) row.get(NAME))
                            .append((Long) row.get(SMALL))
                            .append((Double) row.get(REAL))
                            .append((Boolean) row.get(FLAG))
                            .endRow();
                }
            }
        }
    }

    @AfterAll
    static void close() throws SQLException {
        duckDb.close();
    }

    private static void check(String sql, PlanMaker maker) throws SQLException {
        check(sql, 4 << 20, maker);
    }

    private static void check(String sql, long littleMemory, PlanMaker maker) throws SQLException {
        List<List<Object>> rows = checkSameOnAnyThreads(littleMemory, maker);
        try (Statement statement = duckDb.createStatement();
                ResultSet expected = statement.executeQuery(sql)) {
            for (List<Object> row : rows) {
                assertThat(expected.next()).isTrue();
                for (int column = 0; column < row.size(); column++) {
                    if (row.get(column) instanceof Double number && expected.getObject(column + 1) != null) {
                        assertThat(number)
                                .isCloseTo(expected.getDouble(column + 1), within(1e-7 * (1 + Math.abs(number))));
                    } else {
                        assertThat(Objects.toString(row.get(column), null))
                                .as("%s", row)
                                .isEqualTo(expected.getString(column + 1));
                    }
                }
            }
            assertThat(expected.next()).isFalse();
        }
    }

    /**
     * Returns the rows of one thread with ample memory. In little memory, a job starts with as many threads as have room
     * and sheds them as their buffers grow, so the last run has memory enough to keep all 64.
     */
    private static List<List<Object>> checkSameOnAnyThreads(long littleMemory, PlanMaker maker) {
        List<List<Object>> rows = run(maker, 1, 100_000, 0);
        for (int threads : List.of(1, 3, 16, 64)) {
            assertSameRows(
                    run(maker, threads, 200 + 900 / threads, littleMemory),
                    rows,
                    threads + " threads in little memory");
        }
        assertSameRows(run(maker, 64, 150, 0), rows, "64 threads");
        return rows;
    }

    /** Shows the first row that differs, and not the whole of both lists. */
    private static void assertSameRows(List<List<Object>> actual, List<List<Object>> expected, String run) {
        int row = Arrays.mismatch(actual.toArray(), expected.toArray());
        if (row >= 0 && row < Math.min(actual.size(), expected.size())) {
            assertThat(actual.get(row)).as("row %d with %s", row, run).isEqualTo(expected.get(row));
        }
        assertThat(actual.size()).as("rows with %s", run).isEqualTo(expected.size());
    }

    private static List<List<Object>> run(PlanMaker maker, int threads, int morselRows, long memory) {
        return Plans.run(
                maker.make(new Plans.Morsels(TYPES, T, morselRows), new Plans.Morsels(TYPES, U, morselRows)),
                threads,
                memory);
    }

    private static Operator sorted(Operator input, int... columns) {
        return new Sort(
                input, IntStream.of(columns).mapToObj(SortKey::ascending).toList());
    }

    private static AggregateCall distinct(AggregateFunction function, int column, int filter) {
        return new AggregateCall(function, List.of(column), true, filter, List.of());
    }

    @Test
    void sortAndTopNKeepTiesInInputOrder() throws SQLException {
        List<SortKey> keys = List.of(new SortKey(NAME, true, true), SortKey.ascending(FLAG));
        check("SELECT * FROM t ORDER BY name DESC NULLS FIRST, flag, id", (t, u) -> new Sort(t, keys));
        check("SELECT * FROM t ORDER BY name DESC NULLS FIRST, flag, id LIMIT 150", (t, u) -> new TopN(t, keys, 150));
        check("SELECT * FROM t ORDER BY flag, id LIMIT 9", (t, u) -> new TopN(t, List.of(SortKey.ascending(FLAG)), 9));
        check(
                "SELECT * FROM t ORDER BY id DESC LIMIT 9",
                (t, u) -> new TopN(t, List.of(new SortKey(ID, true, false)), 9));
    }

    @Test
    void aTopNThatDoesNotFitIsSorted() throws SQLException {
        List<SortKey> keys = List.of(new SortKey(NAME, true, true));
        check(
                "SELECT * FROM t ORDER BY name DESC NULLS FIRST, id LIMIT 20000",
                1 << 19,
                (t, u) -> new TopN(t, keys, 20_000));
    }

    /** Each group keeps 1,500 bytes or more, so neither all of 3,000 groups nor a partition of 30,000 fits. */
    @ParameterizedTest
    @ValueSource(longs = {3_000, 30_000})
    void groupsThatDoNotFitKeepTheirOrder(long groups) {
        List<DataType> types = List.of(DataType.BIGINT, DataType.VARCHAR);
        List<List<Object>> rows = LongStream.range(0, groups + 1_000)
                .mapToObj(id -> List.<Object>of(id * 7 % groups, "x".repeat(1_500) + (100_000 + id)))
                .toList();
        Operator plan =
                new Aggregate(new Plans.Morsels(types, rows, 100), List.of(0), List.of(AggregateCall.of(MAX, 1)));
        List<List<Object>> expected = Plans.run(plan, 1, 0);
        Map<Object, Object> lastOfEach = new LinkedHashMap<>();
        rows.forEach(row -> lastOfEach.put(row.getFirst(), row.getLast()));
        assertThat(expected)
                .hasSize(lastOfEach.size())
                .allMatch(row -> row.getLast().equals(lastOfEach.get(row.getFirst())));
        for (int threads : List.of(1, 16)) {
            assertSameRows(Plans.run(plan, threads, 1 << 19), expected, threads + " threads");
        }
    }

    @Test
    void limitCountsAcrossInputs() throws SQLException {
        check(
                "SELECT * FROM t UNION ALL SELECT * FROM u LIMIT 3000 OFFSET 29000",
                (t, u) -> new Limit(new UnionAll(List.of(t, u)), 29_000, 3_000));
    }

    @ParameterizedTest
    @ValueSource(ints = {NAME, SMALL})
    void aggregatesManyAndFewGroups(int key) throws SQLException {
        List<AggregateCall> calls = List.of(
                AggregateCall.of(COUNT),
                AggregateCall.of(SUM, SMALL),
                AggregateCall.of(SUM, REAL),
                AggregateCall.of(AVG, ID),
                AggregateCall.of(MIN, NAME),
                AggregateCall.of(MAX, REAL),
                AggregateCall.of(MIN, SMALL),
                AggregateCall.of(LAST, SMALL),
                AggregateCall.of(ANY_VALUE, SMALL),
                AggregateCall.of(ARG_MAX, ID, REAL),
                AggregateCall.of(BIT_XOR, SMALL),
                distinct(COUNT, NAME, AggregateCall.NO_FILTER),
                distinct(SUM, SMALL, FLAG));
        check(
                "SELECT #" + (key + 1)
                        + ", count(*), sum(small), sum(r), avg(id), min(name), max(r), min(small), last(small ORDER BY id), any_value(small ORDER BY id),"
                        + " arg_max(id, r), bit_xor(small), count(DISTINCT name), sum(DISTINCT small) FILTER (flag) FROM t GROUP BY 1 ORDER BY 1",
                (t, u) -> sorted(new Aggregate(t, List.of(key), calls), 0));
        PlanMaker unsorted = (t, u) -> new Aggregate(t, List.of(key), List.of(AggregateCall.of(SUM, REAL)));
        checkSameOnAnyThreads(2 << 20, unsorted);
    }

    @ParameterizedTest
    @ValueSource(ints = {NAME, SMALL})
    void mergesSubtotalsFromTheFinestGroups(int key) throws SQLException {
        List<AggregateCall> calls = List.of(
                AggregateCall.of(COUNT),
                AggregateCall.of(SUM, REAL),
                AggregateCall.of(MIN, NAME),
                AggregateCall.of(LAST, SMALL),
                AggregateCall.of(STDDEV_SAMP, ID));
        List<List<Integer>> sets = List.of(List.of(0, 1), List.of(0), List.of(1), List.of());
        PlanMaker cube = (t, u) -> new Subtotals(t, List.of(key, FLAG), sets, calls);
        check(
                "SELECT k, flag, grouping(k, flag), count(*), sum(r), min(name), last(small ORDER BY id), stddev_samp(id)"
                        + " FROM (SELECT *, " + (key == NAME ? "name" : "small")
                        + " AS k FROM t) GROUP BY CUBE (k, flag) ORDER BY 1, 2, 3",
                (t, u) -> sorted(cube.make(t, u), 0, 1, 2));
        checkSameOnAnyThreads(2 << 20, cube);
    }

    @Test
    void aggregatesWholeGroups() throws SQLException {
        List<AggregateCall> calls = List.of(
                AggregateCall.of(MEDIAN, REAL),
                AggregateCall.of(STDDEV_SAMP, REAL),
                AggregateCall.of(COVAR_POP, REAL, ID),
                distinct(COUNT, NAME, FLAG),
                new AggregateCall(STRING_AGG, List.of(NAME), false, FLAG, List.of(new SortKey(ID, true, false))));
        check(
                "SELECT small, median(r), stddev_samp(r), covar_pop(r, id), count(DISTINCT name) FILTER (flag), string_agg(name ORDER BY id DESC) FILTER (flag) FROM t GROUP BY 1 ORDER BY 1",
                (t, u) -> sorted(new Aggregate(t, List.of(SMALL), calls), 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "flag", "small"})
    void picksByRankInGroupsThatDoNotFit(String key) throws SQLException {
        int fraction = TYPES.size();
        List<SortKey> down = List.of(new SortKey(REAL, true, true));
        List<AggregateCall> calls = List.of(
                AggregateCall.of(MEDIAN, REAL),
                AggregateCall.of(AggregateFunction.PERCENTILE_CONT, REAL, fraction),
                new AggregateCall(AggregateFunction.PERCENTILE_CONT, List.of(REAL, fraction), false, FLAG, down),
                AggregateCall.of(AggregateFunction.PERCENTILE_DISC, NAME, fraction),
                AggregateCall.of(AggregateFunction.MODE, SMALL),
                distinct(COUNT, NAME, AggregateCall.NO_FILTER),
                AggregateCall.of(MAX, NAME));
        List<Integer> keys = key.isEmpty() ? List.of() : List.of(key.equals("flag") ? FLAG : SMALL);
        String select = key.isEmpty() ? "SELECT " : "SELECT " + key + ", ";
        String rest = key.isEmpty() ? "" : " GROUP BY 1 ORDER BY 1";
        check(
                select
                        + "median(r), quantile_cont(r, 0.9), quantile_cont(r, 0.1) FILTER (flag), quantile_disc(name, 0.9),"
                        + " first(small ORDER BY small IS NULL, n DESC, small), count(DISTINCT name), max(name)"
                        + " FROM (SELECT *, count(*) OVER (PARTITION BY small" + (key.isEmpty() ? "" : ", " + key)
                        + ") n FROM t)" + rest,
                2 << 20,
                (t, u) -> sorted(new Aggregate(withConstant(t, DataType.DOUBLE, 0.9), keys, calls), 0));
        List<AggregateCall> ofOneColumn = List.of(AggregateCall.of(COUNT), calls.get(0), AggregateCall.of(AVG, REAL));
        check(
                select + "count(*), median(r), avg(r) FROM t" + rest,
                1 << 19,
                (t, u) -> new Aggregate(t, keys, ofOneColumn));
    }

    private static Operator withConstant(Operator input, DataType type, Object value) {
        return new Project(
                input,
                ColumnLists.concat(
                        Project.columns(
                                        input,
                                        ColumnLists.range(0, input.types().size()))
                                .expressions(),
                        List.of(Expressions.constant(type, value))));
    }

    @Test
    void sumsOfDoublesAndVarianceKeepTheirDigits() {
        List<List<Object>> rows = Stream.of(1e20, 1.0, -1e20, 0.5)
                .map(value -> List.<Object>of(value, 1e9 + value % 7))
                .toList();
        Operator input = new Plans.Morsels(List.of(DataType.DOUBLE, DataType.DOUBLE), rows, 1);
        List<AggregateCall> calls = List.of(AggregateCall.of(SUM, 0), AggregateCall.of(AggregateFunction.VAR_POP, 1));

        // The remainders are 2, 1, -2 and 0.5.
        assertThat(Plans.run(new Aggregate(input, List.of(), calls), 2, 0)).containsExactly(List.of(1.5, 2.171875));
    }

    @ParameterizedTest
    @EnumSource(JoinKind.class)
    void joinsWithAResidual(JoinKind kind) throws SQLException {
        String on = " t.name = u.name AND u.flag ";
        String sql = switch (kind) {
            case INNER, LEFT, RIGHT, FULL -> "SELECT * FROM t " + kind + " JOIN u ON" + on + "ORDER BY t.id, u.id";
            case SEMI, ANTI -> "SELECT * FROM t " + kind + " JOIN u ON" + on + "ORDER BY id";
            case RIGHT_SEMI, RIGHT_ANTI ->
                "SELECT * FROM u " + kind.name().replace("RIGHT_", "") + " JOIN t ON" + on + "ORDER BY id";
            case MARK -> "SELECT *, name IN (SELECT name FROM u WHERE flag) FROM t ORDER BY id";
            case EXISTS -> "SELECT *, EXISTS (SELECT 1 FROM u WHERE" + on + ") FROM t ORDER BY id";
        };
        check(
                sql,
                (t, u) -> new HashJoin(
                        kind,
                        t,
                        u,
                        List.of(new JoinKey(NAME, NAME, false)),
                        new ColumnReference(TYPES.size() + FLAG, DataType.BOOLEAN)));
    }

    /** Nine in ten build rows have the same key, or none. The join in memory is the reference. */
    @ParameterizedTest
    @EnumSource(JoinKind.class)
    void joinsAPartitionThatDoesNotFit(JoinKind kind) {
        List<DataType> types = List.of(DataType.BIGINT, DataType.BIGINT);
        for (Long common : Arrays.asList(7L, null)) {
            Operator probe = new Plans.Morsels(types, keyed(300, id -> id % 30 == 0 ? common : Long.valueOf(id)), 70);
            Operator build =
                    new Plans.Morsels(types, keyed(40_000, id -> id % 10 == 0 ? Long.valueOf(id) : common), 900);
            Expression residual = kind == JoinKind.MARK ? null : new Sparse();
            Operator join = new HashJoin(kind, probe, build, List.of(new JoinKey(1, 1, false)), residual);
            List<List<Object>> expected = Plans.run(join, 1, 0);
            for (int threads : List.of(2, 64)) {
                assertSameRows(Plans.run(join, threads, 2 << 20), expected, threads + " threads and the key " + common);
            }
        }
    }

    private static List<List<Object>> keyed(int count, LongFunction<Long> key) {
        return LongStream.range(0, count)
                .mapToObj(id -> Arrays.<Object>asList(id, key.apply(id)))
                .toList();
    }

    /** True of a few pairs, whose build rows lie far apart: {@code build.id % (150 * probe.id + 1) = 7}. */
    private record Sparse() implements Expression {
        @Override
        public DataType type() {
            return DataType.BOOLEAN;
        }

        @Override
        public Evaluator newEvaluator() {
            return pairs -> {
                LongVector probeIds = (LongVector) pairs.column(0);
                LongVector buildIds = (LongVector) pairs.column(2);
                return Values.vectorOf(
                        type(),
                        IntStream.range(0, pairs.size())
                                .mapToObj(row -> buildIds.get(row) % (150 * probeIds.get(row) + 1) == 7)
                                .toList());
            };
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void spillsTheRowsOfAnInSubquery(boolean withNull) throws SQLException {
        List<List<Object>> rows =
                U.stream().filter(row -> withNull || row.get(NAME) != null).toList();
        check(
                "SELECT *, name IN (SELECT name FROM u WHERE " + withNull + " OR name IS NOT NULL) FROM t ORDER BY id",
                1 << 20,
                (t, u) -> new HashJoin(
                        JoinKind.MARK,
                        t,
                        new Plans.Morsels(TYPES, rows, 900),
                        List.of(new JoinKey(NAME, NAME, false)),
                        null));
    }

    @Test
    void evaluatesWindows() throws SQLException {
        Frame around = new Frame(Frame.Bound.rows(-5), Frame.Bound.rows(2));
        List<WindowCall> calls = List.of(
                WindowCall.of(WindowFunction.ROW_NUMBER, List.of(), false, Frame.DEFAULT),
                WindowCall.of(WindowFunction.LAG, List.of(REAL), true, Frame.DEFAULT),
                WindowCall.of(WindowFunction.LAST_VALUE, List.of(NAME), false, around),
                WindowCall.of(AggregateCall.of(SUM, REAL), Frame.DEFAULT),
                WindowCall.of(AggregateCall.of(MIN, NAME), around),
                WindowCall.of(AggregateCall.of(MEDIAN, REAL), around));
        check(
                "SELECT *, row_number() OVER w, lag(r IGNORE NULLS) OVER w, last_value(name) OVER a, sum(r) OVER w, min(name) OVER a, median(r) OVER a FROM t"
                        + " WINDOW w AS (PARTITION BY small ORDER BY id DESC), a AS (PARTITION BY small ORDER BY id DESC ROWS BETWEEN 5 PRECEDING AND 2 FOLLOWING) ORDER BY small, id DESC",
                (t, u) -> new Window(t, List.of(SMALL), List.of(new SortKey(ID, true, false)), calls));
    }

    /** Peers are single rows, a few rows, or more than a piece. DuckDB is told how to break ties where they matter. */
    @ParameterizedTest
    @ValueSource(strings = {"id", "name", "small", "flag"})
    void evaluatesWindowsOnPartitionsThatDoNotFit(String key) throws SQLException {
        int column = List.of("id", "name", "small", "r", "flag").indexOf(key);
        List<Integer> partition = column == NAME ? List.of(FLAG) : List.of();
        String over = (partition.isEmpty() ? "" : "PARTITION BY flag ") + "ORDER BY " + key;
        int seven = TYPES.size();
        Frame.Bound open = Frame.Bound.UNBOUNDED;
        Map<String, WindowCall> calls = new LinkedHashMap<>();
        for (WindowFunction rank : List.of(
                WindowFunction.RANK,
                WindowFunction.DENSE_RANK,
                WindowFunction.PERCENT_RANK,
                WindowFunction.CUME_DIST)) {
            calls.put(rank + "() OVER p", WindowCall.of(rank, List.of(), false, Frame.DEFAULT));
        }
        calls.put("row_number() OVER r", WindowCall.of(WindowFunction.ROW_NUMBER, List.of(), false, Frame.DEFAULT));
        calls.put("ntile(7) OVER r", WindowCall.of(WindowFunction.NTILE, List.of(seven), false, Frame.DEFAULT));
        calls.put("lag(name) OVER r", WindowCall.of(WindowFunction.LAG, List.of(NAME), false, Frame.DEFAULT));
        calls.put(
                "lead(small, 7 IGNORE NULLS) OVER r",
                WindowCall.of(WindowFunction.LEAD, List.of(SMALL, seven), true, Frame.DEFAULT)
                        .withSteps(7));
        Map.of(
                        "p RANGE UNBOUNDED PRECEDING", Frame.DEFAULT,
                        "p RANGE BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING", new Frame(Frame.Bound.peers(0), open),
                        "p GROUPS BETWEEN 2 PRECEDING AND 1 FOLLOWING",
                                new Frame(Frame.Bound.peers(-2), Frame.Bound.peers(1)))
                .forEach((sql, frame) ->
                        calls.put("sum(small) OVER (" + sql + ")", WindowCall.of(AggregateCall.of(SUM, SMALL), frame)));
        Frame around = new Frame(Frame.Bound.rows(-9), Frame.Bound.rows(3));
        calls.put(
                "median(r) OVER (r ROWS BETWEEN 9 PRECEDING AND 3 FOLLOWING)",
                WindowCall.of(AggregateCall.of(MEDIAN, REAL), around));
        Map.of(
                        "9 PRECEDING AND 3 FOLLOWING", around,
                        "UNBOUNDED PRECEDING AND 4 PRECEDING", new Frame(open, Frame.Bound.rows(-4)),
                        "5 FOLLOWING AND UNBOUNDED FOLLOWING", new Frame(Frame.Bound.rows(5), open),
                        "UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING", new Frame(open, open))
                .forEach((bounds, frame) -> {
                    String sql = " OVER (r ROWS BETWEEN " + bounds + ")";
                    calls.put("avg(r)" + sql, WindowCall.of(AggregateCall.of(AVG, REAL), frame));
                    calls.put("last_value(id)" + sql, WindowCall.of(AggregateCall.of(LAST, ID), frame));
                    calls.put(
                            "first_value(name)" + sql,
                            WindowCall.of(WindowFunction.FIRST_VALUE, List.of(NAME), false, frame));
                    calls.put(
                            "nth_value(small, 7 IGNORE NULLS)" + sql,
                            WindowCall.of(WindowFunction.NTH_VALUE, List.of(SMALL, seven), true, frame)
                                    .withSteps(7));
                });
        check(
                "SELECT *, 7, " + String.join(", ", calls.keySet()) + " FROM u WINDOW p AS (" + over + "), r AS ("
                        + over + ", id) ORDER BY " + (partition.isEmpty() ? "" : "flag, ") + key + ", id",
                1 << 19,
                (t, u) -> new Window(
                        withConstant(u, DataType.BIGINT, 7L),
                        partition,
                        List.of(SortKey.ascending(column)),
                        List.copyOf(calls.values())));
    }

    @Test
    void whatCannotSpillFailsClearlyAndGivesItsMemoryBack() {
        PlanMaker crossJoin = (t, u) -> new Limit(new HashJoin(JoinKind.INNER, u, t, List.of(), null), 0, 1);

        assertThatThrownBy(() -> run(crossJoin, 2, 1_000, 1 << 20))
                .hasMessageContainingAll("not enough memory", "join with no equality", "memory setting");
        try (Execution execution = Runtimes.newExecution(1, 1 << 20)) {
            assertThat(execution.memory().unused()).isEqualTo(1 << 20);
        }
    }
}
