package io.sluice.exec.expression;

import io.sluice.exec.expression.function.ConditionalFunction;
import io.sluice.exec.expression.function.FunctionDefinition;
import io.sluice.exec.expression.function.NumericFunction;
import io.sluice.exec.expression.function.TextFunction;
import io.sluice.exec.expression.function.TimeFunction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Every scalar function. Time units are constant text arguments that come first: {@code EXTRACT('year', d)},
 * {@code DATE_TRUNC('month', d)} (also for FLOOR ... TO), {@code DATE_CEIL('month', d)}, {@code DATEADD('day', 1, d)},
 * {@code TIMESTAMPDIFF('day', a, b)}. Other special syntax becomes {@link
 * Expressions#concat}, {@code POSITION(part, text)}, {@code TRIM(text, characters)}, {@code LTRIM}, {@code RTRIM},
 * {@code SUBSTRING(text, start, length)} and {@code OVERLAY(text, part, start, length)}. The current date and time are
 * not here, because they are constants of a statement.
 */
public final class Functions {
    private static final List<ScalarFunction> ALL;
    private static final Map<String, ScalarFunction> BY_NAME;

    static {
        List<ScalarFunction> all = new ArrayList<>();
        add(NumericFunction.values(), ScalarFunction.Category.NUMERIC, all);
        add(TextFunction.values(), ScalarFunction.Category.STRING, all);
        add(TimeFunction.values(), ScalarFunction.Category.TIME_DATE, all);
        add(ConditionalFunction.values(), ScalarFunction.Category.SYSTEM, all);
        Map<String, ScalarFunction> byName = new HashMap<>();
        for (ScalarFunction function : all) {
            for (String name : function.names()) {
                byName.put(name, function);
            }
        }
        ALL = List.copyOf(all);
        BY_NAME = Map.copyOf(byName);
    }

    private Functions() {}

    public static List<ScalarFunction> all() {
        return ALL;
    }

    /** The function of that name or alias, in any letter case, or null. */
    public static @Nullable ScalarFunction find(String name) {
        return BY_NAME.get(name.toUpperCase(Locale.ROOT));
    }

    private static void add(FunctionDefinition[] family, ScalarFunction.Category category, List<ScalarFunction> all) {
        for (FunctionDefinition definition : family) {
            all.add(new ScalarFunction(definition, category));
        }
    }
}
