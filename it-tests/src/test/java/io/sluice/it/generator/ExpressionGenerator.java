package io.sluice.it.generator;

import static java.util.Map.entry;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes expressions from templates, in which {@code $INT} stands for any expression of that {@link Kind}, {@code @INT}
 * for a column, {@code #INT} for a literal and {@code ?INT} for a literal that may be passed as a parameter. The kind
 * {@code ANY} is one random kind throughout a template; {@code COUNT}, {@code LIKE}, {@code LIST} and {@code OP} are
 * filled in by {@link #hole}.
 */
final class ExpressionGenerator {
    private static final Pattern HOLE = Pattern.compile("([$@#?])([A-Z]+)");

    private static final List<String> OF_ANY_KIND = lines("""
            CASE WHEN $BOOL THEN $ANY ELSE $ANY END
            CASE WHEN $BOOL THEN $ANY WHEN $BOOL THEN $ANY END
            CASE @INT WHEN #INT THEN $ANY WHEN #INT THEN NULL ELSE $ANY END
            coalesce($ANY, $ANY)
            nullif($ANY, $ANY)
            greatest($ANY, $ANY)
            least($ANY, $ANY)
            """);

    /** The predicates that a scan takes over. */
    private static final List<String> PUSHED = lines("""
            @ANY #OP ?ANY
            @ANY #OP ?ANY
            ?ANY #OP @ANY
            @ANY #OP @ANY
            @TEXT #OP ?TEXT
            @TEXT #OP @WORD
            @INT #OP ?DEC
            @DEC #OP ?INT
            @INT #OP @DEC
            @INT #OP @REAL
            @BIG #OP @INT
            @WIDE #OP @DEC
            @DATE #OP ?STAMP
            @STAMP #OP @DATE
            @ANY BETWEEN ?ANY AND ?ANY
            @ANY NOT BETWEEN ?ANY AND @ANY
            @TEXT BETWEEN ?TEXT AND ?TEXT
            @ANY IN (#LIST)
            @ANY NOT IN (#LIST)
            @ANY IN (?ANY, ?ANY, NULL)
            @ANY NOT IN (#ANY, NULL)
            @ANY IS NULL
            @ANY IS NOT NULL
            @TEXT LIKE ?LIKE
            @TEXT NOT LIKE ?LIKE
            @WORD LIKE ?LIKE
            """);

    /** No small decimal may have 38 digits in DuckDB, which then rounds what is mixed with it. */
    private static final Map<Kind, List<String>> OF_ONE_KIND = Map.ofEntries(
            entry(Kind.BOOL, lines("""
                    ($BOOL AND $BOOL)
                    ($BOOL OR $BOOL)
                    (NOT $BOOL)
                    ($BOOL IS TRUE)
                    ($BOOL IS NOT FALSE)
                    ($ANY #OP $ANY)
                    ($INT #OP $DEC)
                    ($TEXT #OP $TEXT)
                    ($ANY IS NULL)
                    ($ANY IS DISTINCT FROM $ANY)
                    ($ANY IS NOT DISTINCT FROM $ANY)
                    ($ANY BETWEEN $ANY AND $ANY)
                    ($ANY IN ($ANY, $ANY))
                    ($TEXT LIKE #LIKE)
                    ($TEXT ILIKE #LIKE)
                    ($TEXT LIKE $WORD)
                    ($TEXT LIKE '%!%%' ESCAPE '!')
                    starts_with($TEXT, $TEXT)
                    """)),
            entry(Kind.INT, lines("""
                    ($INT + $INT)
                    ($INT - $INT)
                    (@INT * $INT)
                    ($INT % nullif($INT, 0))
                    (- $INT)
                    abs($INT)
                    sign($INT)
                    length($TEXT)
                    position($WORD IN $TEXT)
                    (extract(year FROM $DATE) - 2000)
                    extract(month FROM $STAMP)
                    extract(day FROM $DATE)
                    extract(hour FROM $STAMP)
                    extract(quarter FROM $DATE)
                    CAST(floor($DEC) AS BIGINT)
                    CAST(ceil($REAL) AS BIGINT)
                    try_cast(@WORD AS BIGINT)
                    """)),
            entry(Kind.BIG, List.of("(@BIG % 1000)", "CAST(CAST(@BIG AS VARCHAR) AS BIGINT)")),
            entry(Kind.DEC, lines("""
                    ($DEC + $DEC)
                    ($DEC - $INT)
                    (@DEC * @DEC)
                    CAST(@DEC * $INT AS DECIMAL(18, 2))
                    abs($DEC)
                    round($DEC, 1)
                    CAST($INT AS DECIMAL(14, 1))
                    """)),
            entry(
                    Kind.WIDE,
                    List.of("(@WIDE + @WIDE)", "(@WIDE - @DEC)", "(@WIDE * 3)", "(- @WIDE)", "round(@WIDE, 2)")),
            entry(
                    Kind.REAL,
                    List.of("($REAL + $REAL)", "($REAL - $INT)", "(@REAL * @REAL)", "abs($REAL)", "($INT / 4)")),
            entry(Kind.WILD, List.of("(- @WILD)", "abs(@WILD)")),
            entry(Kind.TEXT, lines("""
                    ($TEXT || $TEXT)
                    concat($TEXT, $WORD)
                    lower($TEXT)
                    upper($TEXT)
                    trim($TEXT)
                    ltrim($TEXT)
                    trim(TRAILING 'a' FROM $TEXT)
                    substring($TEXT, #COUNT)
                    substring($TEXT FROM #COUNT FOR #COUNT)
                    left($TEXT, #COUNT)
                    right($TEXT, #COUNT)
                    replace($TEXT, 'a', $WORD)
                    replace($TEXT, $TEXT, '-')
                    reverse($TEXT)
                    lpad($TEXT, #COUNT, 'é-')
                    CAST($INT AS VARCHAR)
                    CAST(@DEC AS VARCHAR)
                    CAST($DATE AS VARCHAR)
                    """)),
            entry(Kind.WORD, List.of("lower($WORD)", "left($TEXT, 1)")),
            entry(Kind.DATE, lines("""
                    CAST($STAMP AS DATE)
                    CAST(date_trunc('month', $DATE) AS DATE)
                    CAST(date_trunc('week', $STAMP) AS DATE)
                    CAST($DATE + INTERVAL '#COUNT' MONTH AS DATE)
                    CAST($DATE - INTERVAL '#COUNT' DAY AS DATE)
                    """)),
            entry(Kind.STAMP, lines("""
                    CAST($DATE AS TIMESTAMP)
                    date_trunc('hour', $STAMP)
                    date_trunc('year', $STAMP)
                    ($STAMP + INTERVAL '#COUNT' HOUR)
                    ($STAMP - INTERVAL '#COUNT' YEAR)
                    """)));

    private final Dice dice;
    private final List<String> aliases;
    /** Where parameters go, or null if there must be none. */
    private final List<Object> parameters;

    /** Expressions on the columns of the tables with these aliases. */
    ExpressionGenerator(Dice dice, List<String> aliases, List<Object> parameters) {
        this.dice = dice;
        this.aliases = aliases;
        this.parameters = parameters;
    }

    Kind anyKind() {
        return dice.oneIn(3) ? dice.pick(List.of(Kind.TEXT, Kind.INT)) : dice.pick(List.of(Kind.values()));
    }

    String column(Kind kind) {
        return dice.pick(aliases) + "." + kind.column;
    }

    /** Mostly a column, else something computed. */
    String value(Kind kind) {
        return dice.oneIn(3) ? expression(kind, dice.between(1, 3)) : column(kind);
    }

    String predicate() {
        return predicate(dice.between(0, 2));
    }

    /** Fills the holes of a template with small expressions. */
    String fill(String template) {
        return fill(template, anyKind(), dice.between(0, 1));
    }

    private String predicate(int depth) {
        if (depth == 0) {
            return dice.oneIn(4) ? expression(Kind.BOOL, 2) : pushed();
        }
        return dice.pick("(", "(", "(NOT ")
                + dice.joined(1, 3, dice.pick(" AND ", " OR ", " OR "), () -> predicate(depth - 1)) + ")";
    }

    private String pushed() {
        return "(" + fill(dice.pick(PUSHED), anyKind(), 0) + ")";
    }

    private String expression(Kind kind, int depth) {
        if (depth == 0) {
            return dice.oneIn(4) ? Kind.literal(kind.value(dice)) : column(kind);
        }
        if (kind == Kind.BOOL && dice.oneIn(3)) {
            return pushed();
        }
        return dice.oneIn(4)
                ? fill(dice.pick(OF_ANY_KIND), kind, depth - 1)
                : fill(dice.pick(OF_ONE_KIND.get(kind)), anyKind(), depth - 1);
    }

    private String fill(String template, Kind any, int depth) {
        return HOLE.matcher(template)
                .replaceAll(hole -> Matcher.quoteReplacement(hole(hole.group(1), hole.group(2), any, depth)));
    }

    private String hole(String sign, String name, Kind any, int depth) {
        return switch (name) {
            case "OP" -> dice.pick("=", "<>", "<", "<=", ">", ">=");
            case "COUNT" -> String.valueOf(dice.between(1, 13));
            case "LIST" -> dice.joined(1, dice.oneIn(5) ? 30 : 4, ", ", () -> Kind.literal(any.value(dice)));
            case "LIKE" -> constant(sign, dice.joined(1, 4, "", this::patternPart));
            default -> {
                Kind kind = name.equals("ANY") ? any : Kind.valueOf(name);
                yield switch (sign) {
                    case "$" -> expression(kind, dice.between(0, depth));
                    case "@" -> column(kind);
                    default -> constant(sign, kind.value(dice));
                };
            }
        };
    }

    private String patternPart() {
        return dice.pick("%", "%", "%", "%", "_", "a", "abcd", "abcdefghijkl", "example", "é", "😀", "\"");
    }

    private String constant(String sign, Object value) {
        if (parameters == null || !sign.equals("?") || !dice.oneIn(3)) {
            return Kind.literal(value);
        }
        parameters.add(value);
        return GeneratedQuery.marker(parameters.size() - 1);
    }

    private static List<String> lines(String text) {
        return text.lines().toList();
    }
}
