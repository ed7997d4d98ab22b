package io.sluice.exec.expression;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.column.DataType;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.core.Arithmetic;
import io.sluice.exec.expression.core.Comparison;
import io.sluice.exec.expression.core.Constant;
import io.sluice.exec.expression.core.Int128;
import io.sluice.exec.expression.core.TypeRules;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Holds decimal arithmetic, and the rounding of doubles, against {@link BigDecimal}. */
class DecimalArithmeticTest {
    private static final int ROUNDS = 5000;

    private final Random random = new Random(3);

    @Test
    void multiplyingAndDividingRoundsOnce() {
        List<RoundingMode> modes =
                List.of(RoundingMode.HALF_UP, RoundingMode.DOWN, RoundingMode.FLOOR, RoundingMode.CEILING);
        for (int round = 0; round < 10 * ROUNDS; round++) {
            BigInteger first = unscaled(38);
            BigInteger second = unscaled(38);
            BigInteger divisor = unscaled(38);
            if (divisor.signum() != 0) {
                RoundingMode mode = AwkwardTable.pick(random, modes);
                BigDecimal expected = new BigDecimal(first.multiply(second)).divide(new BigDecimal(divisor), 0, mode);
                Int128 actual = new Int128().set(first);
                if (actual.tryMultiplyDivide(new Int128().set(second), new Int128().set(divisor), mode)) {
                    assertThat(actual.toBigInteger()).isEqualTo(expected.unscaledValue());
                } else {
                    assertThat(expected.precision()).isGreaterThan(38);
                }
            }
        }
    }

    @Test
    void operatorsGiveTheExactResultRoundedToTheirType() {
        List<DataType> types = List.of(
                DataType.decimal(18, 2),
                DataType.decimal(38, 2),
                DataType.decimal(9, 6),
                DataType.decimal(18, 0),
                TypeRules.QUOTIENT);
        for (int round = 0; round < ROUNDS; round++) {
            DataType leftType = AwkwardTable.pick(random, types);
            DataType rightType = AwkwardTable.pick(random, types);
            BigDecimal left = new BigDecimal(unscaled(leftType.precision()), leftType.scale());
            BigDecimal right = new BigDecimal(unscaled(rightType.precision()), rightType.scale());
            Expression first = Constant.of(leftType, left);
            Expression second = Constant.of(rightType, right);
            check(Expressions.arithmetic(Arithmetic.MULTIPLY, first, second), left.multiply(right));
            check(Expressions.cast(first, DataType.DOUBLE), left);
            check(Expressions.cast(first, rightType), left);
            if (leftType.scale() == rightType.scale()) {
                check(Expressions.arithmetic(Arithmetic.ADD, first, second), left.add(right));
                check(Expressions.arithmetic(Arithmetic.SUBTRACT, first, second), left.subtract(right));
            }
            if (right.signum() != 0) {
                check(
                        Expressions.arithmetic(Arithmetic.DIVIDE, first, second),
                        left.divide(right, 80, RoundingMode.DOWN));
            }
            assertThat(Expressions.valueOf(Expressions.compare(Comparison.NOT_DISTINCT, first, second)))
                    .isEqualTo(left.compareTo(right) == 0);
        }
    }

    @Test
    void doublesRoundByTheDigitsThatTheyPrintWith() {
        for (int round = 0; round < ROUNDS; round++) {
            double near = BigDecimal.valueOf(5 * random.nextLong(-9, 1L << random.nextInt(56)), random.nextInt(9))
                    .doubleValue();
            double value = AwkwardTable.pick(random, List.of(near, -near, Math.nextUp(near), Math.nextDown(near)));
            int digits = random.nextInt(-2, 9);
            Term number = Term.literal(DataType.DOUBLE, value);
            for (RoundingMode mode : List.of(RoundingMode.HALF_UP, RoundingMode.DOWN)) {
                Term rounded = Term.call(mode == RoundingMode.DOWN ? "TRUNC" : "ROUND", number, Term.integer(digits));
                check(rounded.expression(), BigDecimal.valueOf(value).setScale(digits, mode));
            }
            check(number.cast(DataType.decimal(38, Math.max(digits, 0))).expression(), BigDecimal.valueOf(value));
        }
    }

    private static void check(Expression expression, BigDecimal exact) {
        DataType type = expression.type();
        if (!type.isExact()) {
            assertThat((Double) Expressions.valueOf(expression) + 0.0).isEqualTo(exact.doubleValue());
            return;
        }
        BigDecimal expected = exact.setScale(type.scale(), RoundingMode.HALF_UP);
        if (expected.precision() <= type.precision()) {
            assertThat(Expressions.valueOf(expression)).isEqualTo(expected);
        } else {
            assertThat(expression).as("an overflow, which is not folded").isNotInstanceOf(Constant.class);
        }
    }

    /** Of any length, and often at or next to a power of two or ten. */
    private BigInteger unscaled(int digits) {
        BigInteger limit = BigInteger.TEN.pow(digits);
        int bits = random.nextInt(limit.bitLength());
        BigInteger value = switch (random.nextInt(4)) {
            case 0 -> BigInteger.TWO.pow(bits).add(BigInteger.valueOf(random.nextInt(-1, 2)));
            case 1 -> BigInteger.TEN.pow(random.nextInt(digits + 1)).subtract(BigInteger.valueOf(random.nextInt(2)));
            default -> new BigInteger(bits, random);
        };
        return random.nextBoolean() ? value.mod(limit) : value.mod(limit).negate();
    }
}
