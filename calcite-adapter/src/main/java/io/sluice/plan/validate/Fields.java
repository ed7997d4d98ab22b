package io.sluice.plan.validate;

import io.sluice.error.ErrorCode;
import io.sluice.plan.parse.SqlText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;

/** Columns in their order, which can be found by name in any letter case. */
final class Fields {
    private final List<Field> all;
    private final Map<String, List<Field>> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    Fields(List<Field> all) {
        this.all = all;
    }

    List<Field> all() {
        return all;
    }

    /** Those that {@code *} stands for. */
    List<Field> visible() {
        return all.stream().filter(field -> !field.hidden()).toList();
    }

    /** Of names that differ only in letter case, the one that is spelled so wins. */
    @Nullable
    Field find(String name, SqlParserPos position) {
        if (byName.isEmpty()) {
            all.forEach(field -> byName.computeIfAbsent(field.name(), absent -> new ArrayList<>(1))
                    .add(field));
        }
        List<Field> found = byName.getOrDefault(name, List.of());
        if (found.size() > 1
                && found.stream()
                        .allMatch(field -> field.table().equals(found.get(0).table()))) {
            List<Field> exact =
                    found.stream().filter(field -> field.name().equals(name)).toList();
            if (exact.size() == 1) {
                return exact.get(0);
            }
        }
        if (found.size() > 1) {
            throw SqlText.error(
                    ErrorCode.INVALID_QUERY,
                    "The column " + name + " is ambiguous. Put its table's name before it, or give it an alias.",
                    position);
        }
        return found.isEmpty() ? null : found.get(0);
    }
}
