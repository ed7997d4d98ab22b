package io.sluice.jdbc;

import java.sql.SQLWarning;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A chain of warnings, each once, so that it stays short on a connection whose warnings nobody clears. */
final class Warnings {
    private final Set<String> messages = new HashSet<>();
    private @Nullable SQLWarning first;
    private @Nullable SQLWarning last;

    synchronized void add(String message) {
        if (!messages.add(message)) {
            return;
        }
        SQLWarning warning = new SQLWarning(message, "01000");
        if (last == null) {
            first = warning;
        } else {
            last.setNextWarning(warning);
        }
        last = warning;
    }

    synchronized @Nullable SQLWarning first() {
        return first;
    }

    synchronized void clear() {
        messages.clear();
        first = null;
        last = null;
    }
}
