package io.sluice.exec.expression;

import io.sluice.exec.expression.function.ConditionalFunction;
import io.sluice.exec.expression.function.FunctionDefinition;
import io.sluice.exec.expression.function.NumericFunction;
import io.sluice.exec.expression.function.TextFunction;
import io.sluice.exec.expression.function.TimeFunction;
import java.util.ArrayList;
import java.util.Collections;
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
    private static final List<ScalarFunction> ALL = new ArrayList<>();
    private static final Map<String, ScalarFunction> BY_NAME = new HashMap<>();

    static {
        register(NumericFunction.values(), ScalarFunction.Category.NUMERIC);
        register(TextFunction.values(), ScalarFunction.Category.STRING);
        register(TimeFunction.values(), ScalarFunction.Category.TIME_DATE);
        register(ConditionalFunction.values(), ScalarFunction.Category.SYSTEM);
    }

    private Functions() {}

    public static List<ScalarFunction> all() {
        return Collections.unmodifiableList(ALL);
    }

    /** The function of that name or alias, in any letter case, or null. */
    public static @Nullable ScalarFunction find(String name) {
        return BY_NAME.get(name.toUpperCase(Locale.ROOT));
    }

    private static void register(FunctionDefinition[] family, ScalarFunction.Category category) {
        for (FunctionDefinition definition : family) {
            ScalarFunction function = new ScalarFunction(definition, category);
            ALL.add(function);
            for (String name : function.names()) {
                BY_NAME.put(name, function);
            }
        }
    }
}
