package io.sluice.exec.expression;

import static io.sluice.exec.expression.AwkwardTable.BIG;
import static io.sluice.exec.expression.AwkwardTable.DATE;
import static io.sluice.exec.expression.AwkwardTable.FLAG;
import static io.sluice.exec.expression.AwkwardTable.MONEY;
import static io.sluice.exec.expression.AwkwardTable.OTHER_TEXT;
import static io.sluice.exec.expression.AwkwardTable.PART;
import static io.sluice.exec.expression.AwkwardTable.REAL;
import static io.sluice.exec.expression.AwkwardTable.SMALL;
import static io.sluice.exec.expression.AwkwardTable.STAMP;
import static io.sluice.exec.expression.AwkwardTable.TEXT;
import static io.sluice.exec.expression.AwkwardTable.TIME;
import static io.sluice.exec.expression.AwkwardTable.WIDE;
import static io.sluice.exec.expression.AwkwardTable.pick;
import static io.sluice.exec.expression.AwkwardTable.sample;
import static io.sluice.exec.expression.Term.and;
import static io.sluice.exec.expression.Term.call;
import static io.sluice.exec.expression.Term.callAs;
import static io.sluice.exec.expression.Term.decimal;
import static io.sluice.exec.expression.Term.integer;
import static io.sluice.exec.expression.Term.literal;
import static io.sluice.exec.expression.Term.or;
import static io.sluice.exec.expression.Term.text;
import static io.sluice.exec.expression.core.Comparison.GREATER_OR_EQUAL;
import static io.sluice.exec.expression.core.Comparison.LESS;

import io.sluice.column.DataType;
import io.sluice.exec.expression.core.Comparison;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class ConditionsTest extends DuckDbComparison {
    private static final List<Term> COLUMNS =
            List.of(TEXT, TEXT, TEXT, SMALL, BIG, MONEY, WIDE, REAL, FLAG, DATE, TIME, STAMP);

    @TestFactory
    Stream<DynamicTest> columnsAgainstConstants() {
        List<Term> terms = new ArrayList<>();
        for (Comparison comparison : Comparison.values()) {
            for (Term column : COLUMNS) {
                terms.add(column.compare(comparison, sample(random, column)));
                terms.add(sample(random, column).compare(comparison, column));
            }
        }
        return agree(terms);
    }

    @TestFactory
    Stream<DynamicTest> mixedTypes() {
        List<Term> terms = new ArrayList<>();
        for (Comparison comparison : Comparison.values()) {
            for (List<Term> pair : List.of(
                    List.of(TEXT, OTHER_TEXT),
                    List.of(SMALL, BIG),
                    List.of(SMALL, MONEY),
                    List.of(WIDE, BIG),
                    List.of(MONEY, WIDE),
                    List.of(REAL, MONEY),
                    List.of(DATE, STAMP),
                    List.of(FLAG, integer(1)),
                    List.of(SMALL, decimal("-2.5")),
                    List.of(BIG, decimal("9223372036854775807.5")),
                    List.of(BIG, decimal("-99999999999999999999")),
                    List.of(MONEY, decimal("0.051")),
                    List.of(MONEY, literal(DataType.DOUBLE, 0.1)),
                    List.of(REAL, integer(0)),
                    List.of(MONEY, literal(DataType.DOUBLE, Double.NaN)),
                    List.of(BIG, literal(DataType.DOUBLE, 1e300)),
                    List.of(DATE, literal(DataType.TIMESTAMP, LocalDateTime.of(1969, 12, 31, 12, 0))),
                    List.of(DATE, text("2020-02-01")),
                    List.of(STAMP, text("2020-02-01")),
                    List.of(MONEY, text("1.5")))) {
                terms.add(pair.get(0).compare(comparison, pair.get(1)));
            }
        }
        return agree(terms);
    }

    @TestFactory
    Stream<DynamicTest> rangesAndLists() {
        List<Term> terms = new ArrayList<>();
        for (Term column : COLUMNS) {
            for (int size : new int[] {2, 5, 60}) {
                Term list = column.in(Stream.generate(() -> sample(random, column))
                        .limit(size)
                        .toArray(Term[]::new));
                Term range = and(
                        column.compare(GREATER_OR_EQUAL, sample(random, column)),
                        column.compare(LESS, sample(random, column)));
                terms.addAll(List.of(list, list.not(), range, range.not()));
            }
        }
        terms.add(SMALL.in(decimal("1.5"), decimal("2.0"), MONEY, decimal("99999999999999999999")));
        terms.add(SMALL.in(decimal("1.5"), decimal("2.5")).not());
        terms.add(DATE.in(text("2020-02-01"), text("1970-01-01"), text("1969-12-31")));
        return agree(terms);
    }

    @TestFactory
    Stream<DynamicTest> likePatterns() {
        List<Term> terms = new ArrayList<>();
        List<String> parts =
                List.of("%", "%", "%", "%", "_", "_", "a", "a", "b", "abc", "abcde", "é", "😀", "!%", "!_", " ");
        for (int i = 0; i < 150; i++) {
            String pattern = Stream.generate(() -> pick(random, parts))
                    .limit(random.nextInt(6))
                    .collect(Collectors.joining());
            terms.add(TEXT.like(text(pattern), i % 4 == 0));
        }
        terms.add(TEXT.like(text("https://example.com/%"), false).not());
        terms.add(TEXT.like(text("%").concat(PART).concat(text("%")), false));
        terms.add(TEXT.like(OTHER_TEXT, true));
        return agree(terms);
    }

    @TestFactory
    Stream<DynamicTest> threeValuedLogic() {
        return agree(Stream.generate(() -> condition(3)).limit(150).toList());
    }

    @TestFactory
    Stream<DynamicTest> choices() {
        List<Term> terms = new ArrayList<>();
        for (List<Term> values : List.of(
                List.of(TEXT, OTHER_TEXT),
                List.of(TEXT, text("a constant of some length")),
                List.of(MONEY, WIDE),
                List.of(DATE, STAMP))) {
            for (int i = 0; i < 8; i++) {
                Term inner = callAs("IF($1, $2, $3)", "IIF", condition(1), values.get(1), values.get(0));
                terms.add(call("IF", condition(1), values.get(0), inner));
                Term first = condition(1);
                Term second = condition(1);
                Term value = values.get(0);
                terms.add(new Term(
                        Expressions.caseWhen(
                                List.of(first.expression(), second.expression()),
                                List.of(value.expression(), value.expression()),
                                null),
                        "CASE WHEN " + first.sql() + " THEN " + value.sql() + " WHEN " + second.sql() + " THEN "
                                + value.sql() + " END"));
            }
        }
        return agree(terms);
    }

    private Term condition(int depth) {
        Term column = pick(random, COLUMNS);
        return switch (random.nextInt(depth == 0 ? 5 : 14)) {
            case 0 -> pick(random, List.of(FLAG, FLAG, FLAG, sample(random, FLAG), literal(DataType.BOOLEAN, null)));
            case 1 -> column.isNull();
            case 2, 3, 4 -> column.compare(pick(random, List.of(Comparison.values())), sample(random, column));
            case 5, 6 -> condition(depth - 1).not();
            case 7 -> {
                Term inner = condition(depth - 1);
                yield random.nextBoolean()
                        ? new Term(Expressions.isNotTrue(inner.expression()), "(" + inner.sql() + " IS NOT TRUE)")
                        : new Term(Expressions.isFalse(inner.expression()), "(" + inner.sql() + " IS FALSE)");
            }
            case 8, 9, 10 -> and(condition(depth - 1), condition(depth - 1));
            default -> or(condition(depth - 1), condition(depth - 1), condition(0));
        };
    }
}
