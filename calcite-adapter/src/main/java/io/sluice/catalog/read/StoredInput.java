package io.sluice.catalog.read;

import io.sluice.catalog.store.StoredFile;
import io.sluice.exec.task.Cancellation;
import io.sluice.scan.ByteSource;
import io.sluice.scan.Input;
import java.io.IOException;
import java.time.InstantSource;

/** One statement's handle on a stored file, in the form that the parser reads. */
record StoredInput(StoredFile file, String settingPrefix, InstantSource clock, Cancellation cancellation)
        implements Input {
    @Override
    public String name() {
        return file.path();
    }

    @Override
    public ByteSource open() throws IOException {
        return file.open();
    }

    @Override
    public boolean isGrowing() {
        try {
            return file.isGrowing(clock, cancellation);
        } catch (IOException e) {
            throw failure(e);
        }
    }
}
