package io.sluice.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.catalog.store.Store;
import io.sluice.catalog.store.StoredFile;
import io.sluice.error.ErrorCode;
import io.sluice.error.SluiceException;
import io.sluice.settings.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;

/** The settings in force in each folder: the connection's, then those of the nearest {@code sluice.properties}. */
final class FolderSettings {
    private static final int LARGEST_FILE = 1 << 22;

    private final Store store;
    private final Settings given;
    private final Map<String, Optional<Properties>> files = new ConcurrentHashMap<>();
    private final Map<String, Settings> byFolder = new ConcurrentHashMap<>();

    FolderSettings(Store store, Settings given) {
        this.store = store;
        this.given = given;
    }

    Settings of(String folder) {
        return byFolder.computeIfAbsent(folder, _ -> layer(given, folder));
    }

    private Settings layer(Settings nearer, String folder) {
        String path = Store.child(folder, Settings.FILE_NAME);
        Settings settings = files.computeIfAbsent(path, this::read)
                .map(file -> nearer.over(file, path))
                .orElse(nearer);
        return folder.isEmpty() ? settings : layer(settings, Store.parent(folder));
    }

    private Optional<Properties> read(String path) {
        if (!(store.entry(path) instanceof StoredFile file)) {
            return Optional.empty();
        } else if (file.size() > LARGEST_FILE) {
            throw new SluiceException(ErrorCode.LIMIT_EXCEEDED, path + " is larger than the limit of 4 MiB.");
        }
        try (InputStream bytes = file.openStored()) {
            Properties properties = new Properties();
            String text = new String(bytes.readNBytes(LARGEST_FILE), UTF_8);
            properties.load(new StringReader(text.replace("\uFEFF", "")));
            return Optional.of(properties);
        } catch (IOException | IllegalArgumentException e) {
            throw new SluiceException(ErrorCode.INVALID_SETTING, "Cannot read " + path + ": " + e, e);
        }
    }
}
