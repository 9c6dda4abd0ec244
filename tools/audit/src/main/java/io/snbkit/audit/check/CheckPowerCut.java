package io.snbkit.audit.check;

import io.snbkit.acid.Durability;
import io.snbkit.acid.DurabilityResult;
import io.snbkit.audit.power.ScratchDisk;
import io.snbkit.audit.reference.ReferenceRoute;
import io.snbkit.dataset.Dataset;
import io.snbkit.queries.ProjectDisk;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.spi.Failures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;

/** Cuts the power in a check's durability step, wherever that leaves the user's files alone. */
final class CheckPowerCut {
  private final CheckRun run;
  private String remark = "";

  CheckPowerCut(CheckRun run) {
    this.run = run;
  }

  /** Says what the last attempt has cut, or why it has not. */
  String remark() {
    return remark;
  }

  /** Returns nothing if the power cannot be cut. The database must be fresh, and not running. */
  Optional<DurabilityResult> attempt(Durability check) {
    if (!run.settings.cutsPower) {
      return without("that was turned off");
    }
    boolean followsDisk = run.target.followsDisk();
    Optional<LocalFiles> files = run.target.localFiles();
    if (!followsDisk && (run.target.hasStartCommand() || files.isEmpty())) {
      return without("the project does not keep its data in $" + ProjectDisk.VARIABLE);
    }
    Dataset dataset = run.data.dataset();
    // A scratch folder would do for root alone, and a server may run as another user.
    Path at = ScratchDisk.imageFolder().resolve("snbkit-disk-" + UUID.randomUUID());
    try (ScratchDisk disk =
        ScratchDisk.mount(at, ScratchDisk.bytesFor(dataset), run.console::narrate)) {
      TargetPowerCut cut =
          new TargetPowerCut(
              check,
              dataset,
              disk,
              run.settings.startTimeout,
              run.folder,
              run.console::narrate,
              run.console.progress());
      if (followsDisk) {
        remark = "the database was loaded again on a scratch disk, for this step alone";
        return Optional.of(cut.run(run.target, ReferenceRoute.HTTP));
      }
      remark = "a copy of the database's files was on a scratch disk, for this step alone";
      String copy = files.orElseThrow().copyTo(disk.folder());
      return Optional.of(cut.serve(run.target.movedTo(copy), ReferenceRoute.HTTP));
    } catch (ScratchDisk.Unsupported e) {
      return without(String.valueOf(e.getMessage()));
    } catch (IOException e) {
      Futures.requireNotInterrupted();
      return without("the files could not be copied (%s)".formatted(Failures.reason(e)));
    }
  }

  private Optional<DurabilityResult> without(String reason) {
    remark = "the power was not cut, since " + reason;
    return Optional.empty();
  }
}
