package io.sluice.it.generator;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes one query over the tables {@code t}, the larger, and {@code u}. Its answer is fixed by SQL: a limit follows a
 * total order, and inexact results are never compared, grouped or sorted.
 */
public final class QueryGenerator {
    private static final List<String> EXACT_AGGREGATES = List.of(
            "count(*)",
            "count($ANY)",
            "count(DISTINCT $ANY)",
            "min($ANY)",
            "max($ANY)",
            "min($TEXT)",
            "max($TEXT)",
            "sum($INT)",
            "sum(DISTINCT $INT)",
            "sum(@BIG)",
            "sum($DEC)",
            "sum(@WIDE)",
            "sum($REAL)",
            "bool_and($BOOL)",
            "bool_or($BOOL)");
    private static final List<String> INEXACT_AGGREGATES = List.of(
            "avg($INT)",
            "avg($DEC)",
            "avg($REAL)",
            "median(@INT)",
            "median($REAL)",
            "var_pop(@INT)",
            "stddev_samp(@REAL)");
    private static final List<String> FRAMED_FUNCTIONS = List.of(
            "count(*)", "count(@ANY)", "sum($INT)", "sum(@BIG)", "sum(@DEC)", "avg(@INT)", "min($ANY)", "max(@TEXT)");

    private final Dice dice;
    private final List<Object> parameters = new ArrayList<>();

    /** What a query reads, and the aliases that this puts in scope. */
    private record Source(String from, List<String> aliases) {}

    public QueryGenerator(long seed) {
        dice = new Dice(seed);
    }

    public GeneratedQuery query() {
        List<Supplier<String>> shapes = List.of(
                this::plain,
                this::plain,
                this::grouped,
                this::setOperation,
                this::windowed,
                this::withSubquery,
                this::withDeepSubquery,
                this::joinedByName,
                this::selfJoined,
                this::nested);
        return new GeneratedQuery(dice.pick(shapes).get(), parameters);
    }

    /** The rows of a source, and then the same rows in three parts: where a predicate is true, false and null. */
    List<GeneratedQuery> partition() {
        Source source = source();
        String all = "SELECT "
                + source.aliases().stream().map(alias -> alias + ".id").collect(joining(", ")) + " FROM "
                + source.from();
        String predicate = predicate(source.aliases());
        String parts = Stream.of(predicate, "NOT " + predicate, predicate + " IS NULL")
                .map(part -> all + " WHERE " + part)
                .collect(joining(" UNION ALL "));
        return List.of(new GeneratedQuery(all, parameters), new GeneratedQuery(parts, parameters));
    }

    private String plain() {
        Source source = source();
        ExpressionGenerator on = on(source.aliases());
        List<String> columns = dice.several(1, 4, () -> on.value(on.anyKind()));
        return "SELECT " + dice.pick("", "", "DISTINCT ") + labelled(columns) + from(source) + ending(columns.size());
    }

    private String grouped() {
        Source source = source();
        ExpressionGenerator on = on(source.aliases());
        boolean sets = dice.oneIn(5);
        List<String> keys = dice.several(0, 3, () -> sets ? on.column(on.anyKind()) : on.value(on.anyKind())).stream()
                .distinct()
                .toList();
        List<String> columns = new ArrayList<>(keys);
        boolean exact = !dice.oneIn(3);
        columns.addAll(dice.several(1, 3, () -> aggregate(on, exact ? EXACT_AGGREGATES : INEXACT_AGGREGATES)));
        String list = String.join(", ", keys);
        String groups = sets ? dice.pick("ROLLUP (%s)", "CUBE (%s)", "GROUPING SETS ((%s), ())") : "%s";
        return "SELECT " + labelled(columns) + from(source)
                + (keys.isEmpty() ? "" : " GROUP BY " + groups.formatted(list))
                + (dice.oneIn(4) ? on.fill(dice.pick(" HAVING count(*) #OP #COUNT", " HAVING max(@ANY) #OP #ANY")) : "")
                + (exact ? ending(columns.size()) : "");
    }

    private String aggregate(ExpressionGenerator on, List<String> functions) {
        return on.fill(dice.pick(functions)) + (dice.oneIn(6) ? " FILTER (WHERE " + on.predicate() + ")" : "");
    }

    private String setOperation() {
        ExpressionGenerator on = on(List.of("a"));
        List<Kind> kinds = dice.several(1, 3, on::anyKind);
        Supplier<String> branch =
                () -> "SELECT " + labelled(kinds.stream().map(on::value).toList()) + from(table("a"));
        Supplier<String> next =
                () -> dice.pick(" UNION ", " INTERSECT ", " EXCEPT ") + dice.pick("", "ALL ") + branch.get();
        return branch.get() + dice.joined(1, 2, "", next) + ending(kinds.size());
    }

    private String windowed() {
        ExpressionGenerator on = on(List.of("a"));
        List<String> columns = new ArrayList<>(List.of("a.id"));
        columns.addAll(dice.several(1, 3, () -> windowFunction(on)));
        String qualify = dice.oneIn(4) ? " QUALIFY row_number() OVER (" + window(on, true) + ") <= 2" : "";
        return "SELECT " + labelled(columns) + from(table("a")) + qualify + ending(1);
    }

    private String windowFunction(ExpressionGenerator on) {
        String rows = dice.pick("UNBOUNDED PRECEDING", "3 PRECEDING", "1 PRECEDING", "CURRENT ROW") + " AND "
                + dice.pick("UNBOUNDED FOLLOWING", "2 FOLLOWING", "CURRENT ROW");
        String frame = dice.oneIn(4) ? dice.pick("4 PRECEDING AND 2 PRECEDING", "1 FOLLOWING AND 3 FOLLOWING") : rows;
        String framed = on.fill(dice.pick(FRAMED_FUNCTIONS));
        return switch (dice.between(0, 7)) {
            case 7 -> over(framed, window(on, false) + " GROUPS BETWEEN " + frame);
            case 0 -> over(dice.pick("rank()", "dense_rank()", "percent_rank()", "cume_dist()"), window(on, false));
            case 1 ->
                over(
                        on.fill(dice.pick("row_number()", "ntile(#COUNT)", "lag(@ANY)", "lead(@ANY, 2, #ANY)")),
                        window(on, true));
            case 2 ->
                over(
                        on.fill(dice.pick("first_value(@ANY)", "last_value(@ANY)", "nth_value(@ANY, 2)")),
                        window(on, true) + " ROWS BETWEEN " + frame);
            case 3 -> over(framed, partitionBy(on));
            case 4 -> over(framed, window(on, false));
            case 5 -> over(framed, partitionBy(on) + "ORDER BY a.i" + direction() + " RANGE BETWEEN " + frame);
            default -> over(framed, window(on, true) + " ROWS BETWEEN " + frame);
        };
    }

    private static String over(String function, String window) {
        return function + " OVER (" + window + ")";
    }

    private String window(ExpressionGenerator on, boolean total) {
        return partitionBy(on) + "ORDER BY " + on.column(on.anyKind()) + direction() + (total ? ", a.id" : "");
    }

    private String partitionBy(ExpressionGenerator on) {
        return dice.oneIn(4) ? "" : "PARTITION BY " + dice.joined(1, 2, ", ", () -> on.value(on.anyKind())) + " ";
    }

    private String withSubquery() {
        ExpressionGenerator outer = on(List.of("a"));
        ExpressionGenerator inner = on(List.of("b"));
        List<String> conditions = new ArrayList<>(dice.several(0, 1, () -> predicate(List.of("b"))));
        conditions.addAll(dice.several(0, 2, () -> keyCondition(dice.pick("=", "=", "=", "<", "<>"))));
        String rows = " FROM u b" + (conditions.isEmpty() ? "" : " WHERE " + String.join(" AND ", conditions)) + ")";
        Kind kind = outer.anyKind();
        String left = outer.value(kind);
        String right = inner.value(kind);
        // An aggregate must name an inner column, or it belongs to the outer query.
        String scalar = "(SELECT " + dice.pick("min(", "max(") + inner.column(kind) + ")" + rows;
        String test = "("
                + switch (dice.between(0, 4)) {
                    case 0 -> dice.pick("", "NOT ") + "EXISTS (SELECT 1" + rows;
                    case 1 -> left + dice.pick(" IN", " NOT IN") + " (SELECT " + right + rows;
                    case 2 -> left + dice.pick(" > ALL", " <= ANY", " = ANY", " <> ALL") + " (SELECT " + right + rows;
                    case 3 -> "a.i" + outer.fill(" #OP ") + "(SELECT count(*)" + rows;
                    default -> left + outer.fill(" #OP ") + scalar;
                }
                + ")";
        return switch (dice.between(0, 3)) {
            case 0 -> "SELECT a.id, " + (dice.oneIn(2) ? test : scalar) + from(table("a"));
            case 1 -> "SELECT a.id FROM t a WHERE " + test + dice.pick(" AND ", " OR ") + predicate(List.of("a"));
            default -> "SELECT a.id FROM t a WHERE " + test;
        };
    }

    /** A subquery that refers to the outer row from beneath a limit, a grouping, a window or another subquery. */
    private String withDeepSubquery() {
        ExpressionGenerator inner = on(List.of("b"));
        Kind kind = inner.anyKind();
        String value = inner.value(kind);
        String rows = " FROM u b WHERE " + keyCondition(dice.pick("=", "=", "<", "IS NOT DISTINCT FROM"));
        String innermost =
                inner.fill(dice.pick("", "NOT ") + "EXISTS (SELECT 1 FROM u c WHERE c.i = @INT AND c.id #OP a.i)");
        String body = switch (dice.between(0, 5)) {
            case 0 -> "SELECT " + value + " AS x" + rows + " ORDER BY 1" + direction() + " LIMIT " + dice.between(1, 3);
            case 1 ->
                "SELECT max(" + inner.column(kind) + ") AS x" + rows
                        + dice.pick(" GROUP BY b.w", " HAVING count(*) < 2", " GROUP BY b.b HAVING count(*) > 1", "");
            case 2 -> "SELECT min(" + value + ") OVER (PARTITION BY b.b) AS x" + rows;
            case 3 -> "SELECT " + value + " AS x" + rows + dice.pick(" AND ", " OR ") + innermost;
            case 4 ->
                "SELECT " + value + " AS x" + rows + dice.pick(" UNION", " UNION ALL", " EXCEPT", " INTERSECT")
                        + " SELECT " + inner.column(kind) + " FROM u b WHERE " + keyCondition("=");
            default -> "SELECT DISTINCT " + value + " AS x" + rows;
        };
        return switch (dice.between(0, 3)) {
            case 0 -> "SELECT a.id, s.x FROM u a " + dice.pick("", "LEFT ") + "JOIN LATERAL (" + body + ") s ON true";
            case 1 -> "SELECT a.id, (SELECT " + dice.pick("count", "min") + "(x) FROM (" + body + ") s) FROM u a";
            case 2 ->
                "SELECT a.id, a." + kind.column + dice.pick(" IN (", " NOT IN (", " < ALL (") + body + ") FROM u a";
            default -> "SELECT a.id FROM u a WHERE " + dice.pick("", "NOT ") + "EXISTS (" + body + ")";
        };
    }

    private String joinedByName() {
        ExpressionGenerator on = on(List.of("a"));
        Kind kind = on.anyKind();
        Function<String, String> side = label -> "(SELECT " + on.value(kind) + " AS k, a.id AS " + label
                + " FROM u a WHERE " + predicate(List.of("a")) + ") " + label + "s";
        Function<String, String> join = label -> " " + joinType() + " " + side.apply(label) + " USING (k)";
        String from = " FROM " + side.apply("p") + join.apply("q") + (dice.oneIn(3) ? join.apply("v") : "");
        return switch (dice.between(0, 2)) {
            case 0 -> "SELECT k, p, q" + from + on.fill(" WHERE k #OP #" + kind) + ending(3);
            case 1 -> "SELECT k, count(p), max(q)" + from + " GROUP BY ALL" + ending(3);
            default -> "SELECT DISTINCT ON (k) k, p, q" + from + " ORDER BY k, p DESC, q";
        };
    }

    /** One table several times over, each use joined to any earlier one. */
    private String selfJoined() {
        List<String> aliases = List.of("a", "b", "c", "d", "e").subList(0, dice.between(3, 5));
        StringBuilder from = new StringBuilder("u a");
        for (int joined = 1; joined < aliases.size(); joined++) {
            from.append(" %s u %2$s ON %2$s.id = %3$s.%4$s"
                    .formatted(
                            dice.oneIn(3) ? joinType() : "JOIN",
                            aliases.get(joined),
                            dice.pick(aliases.subList(0, joined)),
                            dice.pick("i", "id", "id + 1")));
        }
        return "SELECT " + aliases.stream().map(alias -> alias + ".id").collect(joining(", "))
                + from(new Source(from.toString(), aliases)) + ending(aliases.size());
    }

    /** A summary that is used twice, or joined back to the rows. */
    private String nested() {
        ExpressionGenerator on = on(List.of("a"));
        Kind kind = on.anyKind();
        String summary = "WITH g AS (SELECT a.%s AS k, count(*) AS n, %s AS x%s GROUP BY a.%1$s) "
                .formatted(kind.column, aggregate(on, EXACT_AGGREGATES), from(table("a")));
        return summary
                + switch (dice.between(0, 2)) {
                    case 0 -> "SELECT k, n, x FROM g WHERE n >= (SELECT avg(n) FROM g)";
                    case 1 -> "SELECT k, x, rank() OVER (ORDER BY n DESC) FROM g";
                    default -> "SELECT b.id, g.n, g.x FROM u b " + joinType() + " g ON b." + kind.column + " = g.k";
                }
                + ending(3);
    }

    private Source source() {
        if (!dice.oneIn(3)) {
            return table("a");
        }
        String condition = dice.joined(1, 2, " AND ", () -> keyCondition(dice.oneIn(8) ? "IS NOT DISTINCT FROM" : "="));
        String from = table("a").from() + " " + joinType() + " u b ON "
                + switch (dice.between(0, 5)) {
                    case 0 -> keyCondition("<") + " AND " + predicate(List.of("a", "b"));
                    case 1, 2 -> condition + " AND " + predicate(List.of("a", "b"));
                    default -> condition;
                };
        return dice.oneIn(4)
                ? new Source(
                        from + " " + joinType() + " u c ON c.id = " + dice.pick("a.i", "b.i"), List.of("a", "b", "c"))
                : new Source(from, List.of("a", "b"));
    }

    private Source table(String alias) {
        String table = dice.pick("t", "t", "u");
        if (dice.oneIn(10)) {
            ExpressionGenerator on = on(List.of(table));
            table = "(SELECT * FROM %s ORDER BY %s%s, id LIMIT %d)"
                    .formatted(table, on.column(on.anyKind()), direction(), dice.between(0, 90));
        }
        return new Source(table + " " + alias, List.of(alias));
    }

    private String keyCondition(String operator) {
        Kind kind = dice.pick(List.of(Kind.values()));
        Kind other = kind == Kind.INT ? dice.pick(List.of(Kind.INT, Kind.BIG, Kind.DEC, Kind.REAL)) : kind;
        return "(" + on(List.of("a")).value(kind) + " " + operator + " b." + other.column + ")";
    }

    private String joinType() {
        return dice.pick("JOIN", "JOIN", "LEFT JOIN", "RIGHT JOIN", "FULL JOIN");
    }

    private String from(Source source) {
        return " FROM " + source.from() + (dice.oneIn(3) ? "" : " WHERE " + predicate(source.aliases()));
    }

    /** Nothing, an order on the first column, or an order on that many columns and a limit. */
    private String ending(int columns) {
        return switch (dice.between(0, 3)) {
            case 0 -> " ORDER BY 1" + direction();
            case 1 ->
                IntStream.rangeClosed(1, columns)
                                .mapToObj(column -> column + direction())
                                .collect(joining(", ", " ORDER BY ", ""))
                        + dice.pick("", " LIMIT 1", " LIMIT 7", " LIMIT 70", " LIMIT 10 OFFSET 5");
            default -> "";
        };
    }

    private String direction() {
        return dice.pick("", " DESC") + dice.pick("", " NULLS FIRST", " NULLS LAST");
    }

    private String predicate(List<String> aliases) {
        return new ExpressionGenerator(dice, aliases, parameters).predicate();
    }

    private ExpressionGenerator on(List<String> aliases) {
        return new ExpressionGenerator(dice, aliases, null);
    }

    private static String labelled(List<String> columns) {
        return IntStream.range(0, columns.size())
                .mapToObj(index -> columns.get(index) + " AS c" + index)
                .collect(joining(", "));
    }
}
