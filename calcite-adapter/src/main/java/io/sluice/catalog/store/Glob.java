package io.sluice.catalog.store;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import io.sluice.error.SluiceException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A pattern for paths, with {@code * ? [a-z] {a,b}} inside a name and {@code **} for any number of folders. It ignores
 * case, on every system, and matches in linear time, which the JDK's globs do not.
 */
public final class Glob {
    /** One for each part of the path; null stands for {@code **}. */
    private final List<@Nullable Pattern> parts = new ArrayList<>();

    private final boolean spellsExtension;

    private Glob(String glob) {
        String last = "";
        for (String part : glob.split("/", -1)) {
            if (part.startsWith("**")) {
                parts.add(null);
            }
            if (!part.equals("**")) {
                parts.add(Pattern.compile(toRegularExpression(part), Pattern.CASE_INSENSITIVE | Pattern.DOTALL));
            }
            last = part;
        }
        spellsExtension = last.matches(".*\\.\\p{Alnum}+");
    }

    /** The pattern, or null if the text has no wildcard or is malformed. */
    public static @Nullable Glob parse(String text) {
        try {
            return firstWildcard(text) < 0 ? null : new Glob(text);
        } catch (PatternSyntaxException e) {
            return null;
        }
    }

    /** Whether it ends in an extension, such as {@code .log}, and so asks for such files in particular. */
    public boolean spellsExtension() {
        return spellsExtension;
    }

    /** The files beneath a folder that match, in the order of their paths. */
    public List<StoredFile> find(Store store, Walker walker, String folder) {
        List<StoredFile> found = new ArrayList<>();
        walk(store, walker, folder, start(), found);
        return found;
    }

    /** Whether any file that can be reached matches. The search ends at the first. */
    boolean matchesAny(Store store) {
        return matchesAny(store, "", start());
    }

    /** The part of a store that matches, or may hold what does. */
    Store filter(Store store) {
        return new Store() {
            @Override
            public Listing list(String folder) {
                BitSet reached = start();
                for (String part : folder.isEmpty() ? new String[0] : folder.split("/", -1)) {
                    reached = step(reached, part);
                }
                List<String> names = new ArrayList<>();
                for (String name : store.list(folder).names()) {
                    BitSet next = step(reached, name);
                    if (!next.isEmpty()
                            && store.mayBe(
                                    Store.child(folder, name),
                                    entry -> entry instanceof Folder ? goesOn(next) : next.get(parts.size()))) {
                        names.add(name);
                    }
                }
                return new Listing(names);
            }

            @Override
            public @Nullable Entry entry(String path) {
                return store.entry(path);
            }
        };
    }

    static int firstWildcard(String text) {
        for (int at = 0; at < text.length(); at++) {
            if ("*?[{".indexOf(text.charAt(at)) >= 0) {
                return at;
            }
        }
        return -1;
    }

    private void walk(Store store, Walker walker, String folder, BitSet reached, List<StoredFile> all) {
        walker.visit(store.list(folder).names(), all, (name, found) -> {
            BitSet next = step(reached, name);
            String path = Store.child(folder, name);
            Store.Entry entry = next.isEmpty() ? null : store.entry(path);
            if (entry instanceof StoredFile file && next.get(parts.size())) {
                found.add(file);
            } else if (enters(entry, next)) {
                walk(store, walker, path, next, found);
            }
        });
    }

    private boolean matchesAny(Store store, String folder, BitSet reached) {
        for (String name : store.list(folder).names()) {
            BitSet next = step(reached, name);
            String path = Store.child(folder, name);
            try {
                Store.Entry entry = next.isEmpty() ? null : store.entry(path);
                if (entry instanceof StoredFile
                        ? next.get(parts.size())
                        : enters(entry, next) && matchesAny(store, path, next)) {
                    return true;
                }
            } catch (SluiceException e) {
                Store.rethrowUnlessUnreadable(e);
            }
        }
        return false;
    }

    private boolean enters(Store.@Nullable Entry entry, BitSet reached) {
        return entry instanceof Store.Folder(boolean linked) && goesOn(reached) && !(linked && parts.contains(null));
    }

    private boolean goesOn(BitSet reached) {
        return reached.previousSetBit(parts.size() - 1) >= 0;
    }

    /** A state is the set of parts that the next name may match; one past the last means that all have been. */
    private BitSet start() {
        BitSet reached = new BitSet();
        reach(reached, 0);
        return reached;
    }

    private BitSet step(BitSet reached, String name) {
        BitSet next = new BitSet();
        for (int at = reached.nextSetBit(0); at >= 0 && at < parts.size(); at = reached.nextSetBit(at + 1)) {
            Pattern part = parts.get(at);
            if (part == null || part.matches(name)) {
                reach(next, part == null ? at : at + 1);
            }
        }
        return next;
    }

    private void reach(BitSet reached, int part) {
        int last = part;
        while (last < parts.size() && parts.get(last) == null) {
            last++;
        }
        reached.set(part, last + 1);
    }

    private static String toRegularExpression(String part) {
        StringBuilder expression = new StringBuilder();
        boolean inBraces = false;
        for (int at = 0; at < part.length(); at += Character.charCount(part.codePointAt(at))) {
            int character = part.codePointAt(at);
            int close = character == '[' ? part.indexOf(']', at + 2) : -1;
            if (close > 0) {
                String set = part.substring(at + 1, close).replace("\\", "\\\\").replace("[", "\\[");
                expression.append('[').append(set.replaceFirst("^!", "^")).append(']');
                at = close;
            } else if (character == '*' || character == '?') {
                expression.append(character == '*' ? ".*" : ".");
            } else if (character == (inBraces ? '}' : '{')) {
                inBraces = !inBraces;
                expression.append(inBraces ? "(?:" : ")");
            } else {
                expression.append(inBraces && character == ',' ? "|" : Pattern.quote(Character.toString(character)));
            }
        }
        return expression.toString();
    }
}
