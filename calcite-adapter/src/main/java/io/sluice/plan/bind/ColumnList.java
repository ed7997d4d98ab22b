package io.sluice.plan.bind;

import io.sluice.plan.tree.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Columns in their order, which can be found by name in any letter case. */
final class ColumnList {
    private final List<ColumnBinding> all;
    private final Map<String, List<ColumnBinding>> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    ColumnList(List<ColumnBinding> all) {
        this.all = all;
    }

    List<ColumnBinding> all() {
        return all;
    }

    /** Those that {@code *} stands for. */
    List<ColumnBinding> visible() {
        List<ColumnBinding> visible = new ArrayList<>();
        for (ColumnBinding column : all) {
            if (!column.hidden()) {
                visible.add(column);
            }
        }
        return visible;
    }

    ColumnList shifted(int offset) {
        return new ColumnList(all.stream().map(column -> column.shifted(offset)).toList());
    }

    /** Of names in one table that differ only in letter case, the one that is spelled so wins. */
    @Nullable
    ColumnBinding find(String name, Position at) {
        if (byName.isEmpty()) {
            for (ColumnBinding column : all) {
                byName.computeIfAbsent(column.name(), _ -> new ArrayList<>(1)).add(column);
            }
        }
        List<ColumnBinding> found = byName.getOrDefault(name, List.of());
        if (found.size() <= 1) {
            return found.isEmpty() ? null : found.getFirst();
        }
        List<ColumnBinding> exact =
                found.stream().filter(column -> column.name().equals(name)).toList();
        if (exact.size() == 1
                && found.stream()
                        .allMatch(column -> column.table() == exact.getFirst().table())) {
            return exact.getFirst();
        }
        throw at.invalid("The column " + name + " is ambiguous. Put its table's name before it, or give it an alias.");
    }
}
