package io.sluice.plan.validate;

import io.sluice.column.DataType;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.exec.Expression;
import io.sluice.exec.expression.Expressions;
import io.sluice.exec.expression.ScalarFunction;
import io.sluice.plan.rel.ScalarOperator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.calcite.runtime.CalciteException;
import org.apache.calcite.runtime.SqlFunctions;
import org.jspecify.annotations.Nullable;

/** The rarer functions, which call Calcite's implementations row by row. Nothing else of Calcite's can be called. */
public final class CalciteFunctions {
    private static final DataType TEXT = DataType.VARCHAR;
    private static final DataType REAL = DataType.DOUBLE;
    private static final DataType WHOLE = DataType.INTEGER;
    private static final Map<String, ScalarOperator> BY_NAME = new TreeMap<>();
    private static final Set<String> OF_TEXT = new HashSet<>();

    static {
        ofText("MD5", TEXT, SqlFunctions::md5);
        ofText("SHA1", TEXT, SqlFunctions::sha1);
        ofText("SHA256", TEXT, SqlFunctions::sha256);
        ofText("CRC32", DataType.BIGINT, SqlFunctions::crc32);
        ofText("SOUNDEX", TEXT, SqlFunctions::soundex);
        ofTexts("DIFFERENCE", SqlFunctions::difference);
        ofTexts("FIND_IN_SET", SqlFunctions::findInSet);
        ofReal("ACOSH", SqlFunctions::acosh);
        ofReal("ASINH", SqlFunctions::asinh);
        ofReal("ATANH", SqlFunctions::atanh);
        ofReal("CSC", SqlFunctions::csc);
        ofReal("SEC", SqlFunctions::sec);
        add("FACTORIAL", DataType.BIGINT, List.of(WHOLE), all -> SqlFunctions.factorial((Integer) all.get(0)));
        add(
                "SUBSTRING_INDEX",
                TEXT,
                List.of(TEXT, TEXT, WHOLE),
                all -> SqlFunctions.substringIndex((String) all.get(0), (String) all.get(1), (Integer) all.get(2)));
    }

    private CalciteFunctions() {}

    /** Takes a name in upper case. */
    static @Nullable ScalarOperator find(String name) {
        return BY_NAME.get(name);
    }

    static Set<String> names() {
        return BY_NAME.keySet();
    }

    /** Those that take text count as text functions, and the others as numeric. */
    public static List<String> names(ScalarFunction.Category category) {
        return names().stream()
                .filter(name -> category
                        == (OF_TEXT.contains(name) ? ScalarFunction.Category.STRING : ScalarFunction.Category.NUMERIC))
                .toList();
    }

    private static void ofText(String name, DataType result, Function<String, Object> function) {
        add(name, result, List.of(TEXT), all -> function.apply((String) all.get(0)));
    }

    private static void ofTexts(String name, BiFunction<String, String, @Nullable Integer> function) {
        add(name, WHOLE, List.of(TEXT, TEXT), all -> function.apply((String) all.get(0), (String) all.get(1)));
    }

    private static void ofReal(String name, DoubleUnaryOperator function) {
        add(name, REAL, List.of(REAL), all -> function.applyAsDouble((Double) all.get(0)));
    }

    private static void add(
            String name,
            DataType result,
            List<DataType> parameters,
            Function<List<Object>, @Nullable Object> function) {
        if (parameters.contains(TEXT)) {
            OF_TEXT.add(name);
        }
        BY_NAME.put(name, new ScalarOperator(name + "()", ScalarOperator.Nature.STRICT, arguments -> {
            if (arguments.size() != parameters.size()) {
                throw new SluiceException(ErrorCode.INVALID_QUERY, name + " takes " + parameters + ".");
            }
            List<Expression> cast = IntStream.range(0, arguments.size())
                    .mapToObj(index -> Expressions.cast(arguments.get(index), parameters.get(index)))
                    .toList();
            return Expressions.rowByRow(name, result, cast, values -> {
                try {
                    return function.apply(values);
                } catch (IllegalArgumentException | CalciteException e) {
                    throw new SluiceException(ErrorCode.INVALID_ARGUMENT, name + ": " + e.getMessage());
                }
            });
        }));
    }
}
