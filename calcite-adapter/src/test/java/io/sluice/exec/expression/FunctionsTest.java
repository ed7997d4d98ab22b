package io.sluice.exec.expression;

import static io.sluice.exec.expression.AwkwardTable.BIG;
import static io.sluice.exec.expression.AwkwardTable.DATE;
import static io.sluice.exec.expression.AwkwardTable.FLAG;
import static io.sluice.exec.expression.AwkwardTable.FRACTION;
import static io.sluice.exec.expression.AwkwardTable.MONEY;
import static io.sluice.exec.expression.AwkwardTable.OTHER_TEXT;
import static io.sluice.exec.expression.AwkwardTable.PART;
import static io.sluice.exec.expression.AwkwardTable.REAL;
import static io.sluice.exec.expression.AwkwardTable.SMALL;
import static io.sluice.exec.expression.AwkwardTable.STAMP;
import static io.sluice.exec.expression.AwkwardTable.TEXT;
import static io.sluice.exec.expression.AwkwardTable.TIME;
import static io.sluice.exec.expression.AwkwardTable.WIDE;
import static io.sluice.exec.expression.Term.decimal;
import static io.sluice.exec.expression.Term.hours;
import static io.sluice.exec.expression.Term.integer;
import static io.sluice.exec.expression.Term.text;
import static io.sluice.exec.expression.core.Arithmetic.ADD;
import static io.sluice.exec.expression.core.Arithmetic.SUBTRACT;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.exec.expression.time.DatePart;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class FunctionsTest extends DuckDbComparison {
    private static final Set<ScalarFunction> EXERCISED = new HashSet<>();
    private static final Term COUNT = call("ABS", SMALL);

    @AfterAll
    static void everyFunctionWasExercised() {
        assertThat(EXERCISED).containsAll(Functions.all());
    }

    @TestFactory
    Stream<DynamicTest> numeric() {
        List<Term> terms = new ArrayList<>();
        for (String name :
                "SQRT CBRT EXP LN LOG LOG10 LOG2 SIN COS TAN COT ASIN ACOS ATAN SINH COSH TANH ASINH ATANH DEGREES RADIANS"
                        .split(" ", -1)) {
            terms.add(call(name, FRACTION));
        }
        for (Term value : List.of(SMALL, MONEY, WIDE, REAL)) {
            for (String name : List.of("ABS", "ROUND", "TRUNC", "FLOOR", "CEIL")) {
                terms.add(call(name, value));
            }
            for (int digits : new int[] {-1, 1, 3}) {
                terms.addAll(List.of(call("ROUND", value, integer(digits)), call("TRUNC", value, integer(digits))));
            }
        }
        terms.addAll(List.of(
                call("SIGN", WIDE),
                call("SIGN", BIG),
                call("SIGN", FRACTION),
                call("ROUND", FRACTION, SMALL),
                call("MOD", BIG, integer(10)),
                callAs("$1 // $2", "DIV", BIG, integer(10)),
                call("POWER", FRACTION, SMALL),
                call("ATAN2", MONEY, FRACTION),
                call("LOG", integer(3), FRACTION),
                call("PI"),
                call("ASINH", REAL),
                call("ACOSH", FRACTION.apply(ADD, integer(1))),
                callAs("1 / cos($1)", "SEC", FRACTION),
                callAs("1 / sin($1)", "CSC", FRACTION),
                call("FACTORIAL", COUNT),
                call("ISNAN", REAL),
                call("ISFINITE", REAL),
                call("FLOOR", call("RANDOM")),
                call("FLOOR", callAs("random()", "RAND", integer(4)))));
        return agree(terms);
    }

    @TestFactory
    Stream<DynamicTest> textual() {
        List<Term> terms = new ArrayList<>();
        for (String name : "LENGTH STRLEN LOWER UPPER TRIM LTRIM RTRIM ASCII MD5 SHA1 SHA256".split(" ", -1)) {
            terms.add(call(name, TEXT));
        }
        for (String name : "TRIM LTRIM RTRIM STRPOS STARTS_WITH ENDS_WITH CONTAINS CONCAT".split(" ", -1)) {
            terms.addAll(List.of(call(name, TEXT, PART), call(name, TEXT, OTHER_TEXT)));
        }
        for (String name : "SUBSTRING LEFT RIGHT REPEAT".split(" ", -1)) {
            terms.add(call(name, TEXT, SMALL));
        }
        terms.addAll(List.of(
                call("SUBSTRING", TEXT, COUNT, integer(3)),
                call("SUBSTRING", TEXT, integer(2), COUNT),
                call("SUBSTRING", TEXT, SMALL, integer(13)),
                call("SPLIT_PART", TEXT, text("a"), SMALL),
                call("SPLIT_PART", TEXT, PART, integer(-1)),
                call("SPLIT_PART", TEXT, PART, integer(2)),
                callAs("POSITION($1 IN $2)", "LOCATE", PART, TEXT),
                call("CONCAT", SMALL, TEXT, DATE),
                call("CONCAT_WS", PART, TEXT, SMALL, OTHER_TEXT),
                call("REPLACE", TEXT, PART, OTHER_TEXT),
                call("REPLACE", TEXT, OTHER_TEXT, PART),
                call("TRANSLATE", TEXT, text("a東😀b"), PART),
                call("LPAD", TEXT, SMALL, PART),
                call("RPAD", TEXT, SMALL, PART),
                callAs("repeat(' ', $1)", "SPACE", SMALL),
                call("REVERSE", TEXT),
                callAs(
                        "array_to_string(if($3 < 0, split($1, $2)[$3:], split($1, $2)[:$3]), $2)",
                        "SUBSTRING_INDEX",
                        TEXT,
                        text("a"),
                        SMALL),
                callAs(
                        "if($2 = '', 0, ifnull(list_position(split($2, ','), $1), 0)) + 0 * length($1 || $2)",
                        "FIND_IN_SET",
                        PART,
                        TEXT),
                callAs("3421780262", "CRC32", text("123456789")),
                callAs("'A261'", "SOUNDEX", text("Ashcraft")),
                callAs("2", "DIFFERENCE", text("Anne"), text("Andrew")),
                call("CHR", call("ASCII", PART)),
                callAs("left($1, 2) || $2 || substr($1, 3 + length($2))", "OVERLAY", TEXT, PART, integer(3)),
                callAs("left($1, 1) || $4 || substr($1, 2 + $3)", "INSERT", TEXT, integer(2), COUNT, PART),
                callAs("'Élan O''Neil-2b'", "INITCAP", text("éLAN o'neil-2B"))));
        return agree(terms);
    }

    @TestFactory
    Stream<DynamicTest> regularExpressions() {
        List<Term> terms = new ArrayList<>();
        for (String source : List.of("(a+)", "^(.).?$", "(b*)", "([^a-z ]){2}", "(é|😀)$", "(x)?c")) {
            Term pattern = text(source);
            terms.addAll(List.of(
                    call("REGEXP_MATCHES", TEXT, pattern),
                    call("REGEXP_FULL_MATCH", TEXT, pattern, text("i")),
                    call("REGEXP_EXTRACT", TEXT, pattern),
                    call("REGEXP_EXTRACT", TEXT, pattern, integer(1)),
                    call("REGEXP_REPLACE", TEXT, pattern, PART),
                    call("REGEXP_REPLACE", TEXT, pattern, text("<\\1\\\\>"), text("g"))));
        }
        terms.add(call("REGEXP_MATCHES", TEXT, PART));
        terms.add(new Term(
                Expressions.similarTo(
                        TEXT.expression(), text("(abc|%e.c)_[a-e%]*%").expression(), null),
                "regexp_full_match(" + TEXT.sql() + ", '(abc|.*e\\.c).[a-e%]*.*')"));
        return agree(terms);
    }

    @TestFactory
    Stream<DynamicTest> calendar() {
        List<Term> terms = new ArrayList<>();
        for (Term value : List.of(DATE, STAMP)) {
            for (DatePart part : DatePart.values()) {
                terms.add(call("DATE_PART", text(part.name()), value));
            }
            for (String name :
                    "YEAR QUARTER MONTH WEEK DAY DAYOFYEAR ISODOW HOUR MINUTE SECOND EPOCH DAYNAME MONTHNAME LAST_DAY DATE"
                            .split(" ", -1)) {
                terms.add(call(name, value));
            }
            for (String name : "decade year quarter month week day hour minute second millisecond".split(" ", -1)) {
                Term unit = text(name);
                terms.addAll(List.of(
                        call("DATE_TRUNC", unit, value),
                        call("DATEDIFF", unit, value, DATE.apply(ADD, hours(1000))),
                        callAs("date_sub($1, $2, $3)", "TIMESTAMPDIFF", unit, DATE.apply(SUBTRACT, hours(1400)), value),
                        callAs("$3 + $2 * INTERVAL '1 " + name + "'", "DATEADD", unit, SMALL, value)));
            }
            terms.add(callAs("dayofweek($1) + 1", "DAYOFWEEK", value));
            terms.add(call("DATE_ADD", value, hours(30)));
            terms.add(callAs("$1 - $2", "DATE_SUB", value, hours(30)));
            terms.add(callAs(
                    "date_trunc($1, $2 - INTERVAL 1 MICROSECOND) + INTERVAL 1 MONTH",
                    "DATE_CEIL",
                    text("month"),
                    value));
        }
        Term month = call("MONTH", DATE);
        terms.addAll(List.of(
                call("HOUR", TIME),
                call("MAKE_DATE", call("YEAR", STAMP), month, integer(28)),
                call("MAKE_TIME", COUNT, month, decimal("1.25")),
                call("MAKE_TIMESTAMP", integer(1969), month, month, COUNT, COUNT, decimal("59.5")),
                call("TIMEZONE", text("UTC"), call("TIMEZONE", text("UTC"), STAMP))
                        .as(STAMP.sql()),
                call("EPOCH", call("TO_TIMESTAMP", MONEY)).as(MONEY.sql())));
        return agree(terms);
    }

    @TestFactory
    Stream<DynamicTest> formats() {
        List<Term> terms = new ArrayList<>();
        for (String codes : List.of(
                "%Y-%m-%d %H:%M:%S.%f",
                "%Y%m%d",
                "%Y%m%d%H%M%S",
                "%-d/%-m/%y",
                "%a %b %-d %Y %I:%M %p",
                "%A, %d %B %Y",
                "%Y.%j %%",
                "%H:%M",
                "%G-%V-%u",
                "%c.%g%z")) {
            Term written = call("STRFTIME", STAMP, text(codes));
            terms.addAll(List.of(written, call("STRPTIME", written, text(codes))));
        }
        terms.addAll(List.of(
                call("STRFTIME", text("%Y"), DATE),
                call("TRY_STRPTIME", TEXT, text("%Y")),
                call("TRY_STRPTIME", text("2023-2-").concat(SMALL.apply(ADD, integer(20))), text("%Y-%m-%d")),
                callAs("strftime($1, '%Y-%m-%d %H:%M:%S.%f')", "TO_CHAR", STAMP, text("YYYY-MM-DD HH24:MI:SS.US")),
                callAs(
                        "upper(strftime($1, '%b')) || strftime($1, ' %-d of %B, %a')",
                        "TO_CHAR", DATE, text("MON FMDD \"of\" Month, Dy")),
                call("TO_DATE", call("STRFTIME", DATE, text("%d %b %Y")), text("dd mon yyyy"))
                        .as(DATE.sql()),
                call("TO_TIMESTAMP", text("2024-03-01 01:30 +0530"), text("YYYY-MM-DD HH24:MI OF"))
                        .as("'2024-02-29 20:00:00'")));
        return agree(terms);
    }

    @TestFactory
    Stream<DynamicTest> conditional() {
        return agree(
                call("COALESCE", TEXT, OTHER_TEXT, PART),
                call("COALESCE", MONEY, WIDE, integer(0)),
                call("IFNULL", DATE, text("2020-01-01")),
                call("NULLIF", SMALL, integer(2)),
                call("IF", FLAG, SMALL, FRACTION),
                call("GREATEST", TEXT, OTHER_TEXT, PART),
                call("LEAST", SMALL, WIDE, MONEY),
                call("GREATEST", REAL, FRACTION));
    }

    @Test
    void manualListsEveryFunction() throws IOException {
        List<String> manual = Files.readAllLines(Path.of("../docs/functions.md"));
        for (ScalarFunction function : Functions.all()) {
            String aliases = function.names().stream()
                    .skip(1)
                    .map(name -> "`" + name + "`")
                    .collect(Collectors.joining(", "));
            assertThat(manual)
                    .contains(("| `" + function + "` | " + aliases + " | " + function.description() + " |")
                            .replace("|  |", "| |"));
        }
    }

    @Test
    void noNameIsTakenTwice() {
        assertThat(Functions.all().stream().flatMap(function -> function.names().stream()))
                .doesNotHaveDuplicates();
    }

    private static Term call(String name, Term... arguments) {
        EXERCISED.add(Functions.find(name));
        return Term.call(name, arguments);
    }

    private static Term callAs(String template, String name, Term... arguments) {
        EXERCISED.add(Functions.find(name));
        return Term.callAs(template, name, arguments);
    }
}
