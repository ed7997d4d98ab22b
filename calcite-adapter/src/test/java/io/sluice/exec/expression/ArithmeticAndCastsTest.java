package io.sluice.exec.expression;

import static io.sluice.exec.expression.AwkwardTable.BIG;
import static io.sluice.exec.expression.AwkwardTable.DATE;
import static io.sluice.exec.expression.AwkwardTable.FLAG;
import static io.sluice.exec.expression.AwkwardTable.FRACTION;
import static io.sluice.exec.expression.AwkwardTable.MONEY;
import static io.sluice.exec.expression.AwkwardTable.REAL;
import static io.sluice.exec.expression.AwkwardTable.SMALL;
import static io.sluice.exec.expression.AwkwardTable.STAMP;
import static io.sluice.exec.expression.AwkwardTable.TEXT;
import static io.sluice.exec.expression.AwkwardTable.TIME;
import static io.sluice.exec.expression.AwkwardTable.WIDE;
import static io.sluice.exec.expression.Term.call;
import static io.sluice.exec.expression.Term.decimal;
import static io.sluice.exec.expression.Term.hours;
import static io.sluice.exec.expression.Term.integer;
import static io.sluice.exec.expression.Term.months;
import static io.sluice.exec.expression.core.Arithmetic.ADD;
import static io.sluice.exec.expression.core.Arithmetic.DIVIDE;
import static io.sluice.exec.expression.core.Arithmetic.MODULO;
import static io.sluice.exec.expression.core.Arithmetic.MULTIPLY;
import static io.sluice.exec.expression.core.Arithmetic.SUBTRACT;

import io.sluice.column.DataType;
import io.sluice.exec.expression.core.Arithmetic;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class ArithmeticAndCastsTest extends DuckDbComparison {
    @TestFactory
    Stream<DynamicTest> numbers() {
        List<Term> terms = new ArrayList<>();
        for (Arithmetic operator : List.of(ADD, SUBTRACT, MULTIPLY)) {
            terms.addAll(List.of(
                    SMALL.apply(operator, MONEY),
                    MONEY.apply(operator, WIDE),
                    BIG.apply(operator, MONEY),
                    WIDE.apply(operator, decimal("0.00001")),
                    REAL.apply(operator, MONEY),
                    SMALL.apply(operator, integer(3))));
        }
        for (Arithmetic operator : List.of(DIVIDE, MODULO)) {
            // A quotient has 20 digits before its point.
            Term wide = operator == DIVIDE ? WIDE.apply(MODULO, decimal("999999999999999999.5")) : WIDE;
            for (Term dividend : List.of(SMALL, MONEY, wide, FRACTION)) {
                terms.add(dividend.apply(operator, call("NULLIF", MONEY, integer(0))));
            }
        }
        terms.add(BIG.apply(MODULO, integer(-7)));
        for (Term value : List.of(SMALL, WIDE, REAL)) {
            terms.add(new Term(Expressions.negate(value.expression()), "-" + value.sql()));
        }
        return agree(terms);
    }

    @TestFactory
    Stream<DynamicTest> overflow() {
        return agreeOrBothFail(
                BIG.apply(ADD, SMALL),
                BIG.apply(SUBTRACT, SMALL),
                SMALL.apply(SUBTRACT, BIG),
                BIG.apply(MULTIPLY, SMALL),
                BIG.apply(MULTIPLY, BIG),
                WIDE.apply(MULTIPLY, WIDE),
                call("ABS", BIG),
                WIDE.cast(DataType.BIGINT),
                BIG.cast(DataType.INTEGER));
    }

    @TestFactory
    Stream<DynamicTest> datesAndTimes() {
        Term span = hours(5).apply(MULTIPLY, SMALL);
        return agree(
                DATE.apply(ADD, SMALL),
                SMALL.apply(ADD, DATE),
                DATE.apply(SUBTRACT, SMALL),
                DATE.apply(SUBTRACT, STAMP.cast(DataType.DATE)),
                DATE.apply(ADD, TIME),
                TIME.apply(ADD, DATE),
                DATE.apply(ADD, months(1)),
                months(13).apply(ADD, DATE),
                DATE.apply(SUBTRACT, hours(30)),
                STAMP.apply(SUBTRACT, SMALL.apply(MULTIPLY, months(1))),
                STAMP.apply(ADD, span),
                span.apply(ADD, STAMP),
                TIME.apply(SUBTRACT, span),
                STAMP.apply(ADD, span.apply(DIVIDE, integer(2))),
                STAMP.apply(ADD, span.apply(SUBTRACT, hours(1))),
                call("EPOCH", STAMP.apply(SUBTRACT, DATE)),
                call("DAY", STAMP.apply(SUBTRACT, DATE)),
                call("HOUR", STAMP.apply(SUBTRACT, DATE)),
                call("YEAR", months(7).apply(MULTIPLY, SMALL)));
    }

    @TestFactory
    Stream<DynamicTest> casts() {
        List<Term> terms = new ArrayList<>();
        for (Term value : List.of(SMALL, BIG, MONEY, WIDE, REAL, FRACTION, FLAG)) {
            for (DataType type : List.of(
                    DataType.INTEGER,
                    DataType.BIGINT,
                    DataType.DOUBLE,
                    DataType.BOOLEAN,
                    DataType.decimal(4, 1),
                    DataType.decimal(38, 12))) {
                terms.add(value.tryCast(type));
            }
        }
        for (Term value : List.of(SMALL, BIG, MONEY, WIDE, FLAG, DATE, TIME, STAMP)) {
            terms.add(value.cast(DataType.VARCHAR));
            terms.add(value.cast(DataType.VARCHAR).cast(value.expression().type()));
        }
        terms.addAll(List.of(
                REAL.cast(DataType.VARCHAR).cast(DataType.DOUBLE),
                MONEY.cast(DataType.VARCHAR).cast(DataType.INTEGER),
                STAMP.cast(DataType.VARCHAR).cast(DataType.DATE),
                DATE.cast(DataType.VARCHAR).cast(DataType.TIMESTAMP),
                STAMP.cast(DataType.DATE),
                STAMP.cast(DataType.TIME),
                DATE.cast(DataType.TIMESTAMP),
                TEXT.tryCast(DataType.BIGINT),
                TEXT.tryCast(DataType.DATE),
                TEXT.concat(SMALL)));
        return agree(terms);
    }
}
