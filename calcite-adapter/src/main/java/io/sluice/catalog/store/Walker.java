package io.sluice.catalog.store;

import com.google.common.collect.Lists;
import io.sluice.exec.Execution;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** Looks at the children of a folder, on all threads if they are many: each takes a few calls of the system. */
public record Walker(Supplier<Execution> executions) {
    private static final int NAMES_AT_A_TIME = 64;

    /** Adds the files that a visit to each name adds, in the order of the names. */
    public void visit(List<String> names, List<StoredFile> files, BiConsumer<String, List<StoredFile>> visit) {
        if (names.size() <= NAMES_AT_A_TIME) {
            for (String name : names) {
                visit.accept(name, files);
            }
            return;
        }
        List<List<String>> shares = Lists.partition(names, NAMES_AT_A_TIME);
        List<List<StoredFile>> found = shares.stream()
                .<List<StoredFile>>map(share -> new ArrayList<>())
                .toList();
        try (Execution execution = executions.get()) {
            execution.forEach(shares.size(), share -> visit(shares.get(share), found.get(share), visit));
            execution.checkCancelled();
        }
        found.forEach(files::addAll);
    }
}
