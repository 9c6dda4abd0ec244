package io.snbkit.audit.power;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.files.process.ProcessTree;
import io.snbkit.files.process.ShellCommand;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.Test;

@Slow
class ScratchDiskTest extends OnAnOuterImage {
  private static void assertRefusesTheCut(ScratchDisk disk) {
    assertThatThrownBy(disk::cutPower)
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining("no longer leads to snbkit's own image");
  }

  @Test
  void aCutKeepsWhatWasSyncedAndStopsTheDisk() throws IOException {
    try (ScratchDisk disk = mount(folder.resolve("below"))) {
      assertThat(disk.folder()).isEmptyDirectory();
      long syncs = disk.syncs();
      Path synced = Files.writeString(disk.folder().resolve("synced"), "kept", CREATE, SYNC);
      assertThat(disk.syncs()).isGreaterThan(syncs);

      disk.cutPower();

      assertThatThrownBy(() -> assertWorks(disk.folder())).isInstanceOf(IOException.class);
      disk.restorePower();
      assertThat(synced).hasContent("kept");
      assertWorks(disk.folder());
    }
    assertThat(outer.folder()).isEmptyDirectory();
    assertThat(warnings).isEmpty();
  }

  @Test
  void theDiskTakesTheOwnerAndModeOfAFolderThatStays() throws IOException {
    Files.setAttribute(Files.createDirectory(folder), "unix:uid", 4321);
    Files.setAttribute(folder, "unix:mode", 0750);
    Object before = Files.readAttributes(folder, "unix:uid,gid,mode");

    try (ScratchDisk unused = mount(folder)) {
      assertThat(Files.readAttributes(folder, "unix:uid,gid,mode")).isEqualTo(before);
    }

    assertThat(folder).isEmptyDirectory();
    assertThat(deviceOf(folder)).isEqualTo(deviceOf(outer.folder()));
  }

  @Test
  void neitherFilesNorAnotherMountAreCovered() throws IOException {
    Path file = Files.writeString(outer.folder().resolve("file"), "mine");
    try (ScratchDisk unused = mount(folder)) {
      assertThatThrownBy(() -> mount(folder)).hasMessageContaining("is a mount point already");
    }
    Files.createDirectories(folder.resolve("mine"));

    assertThatThrownBy(() -> mount(folder))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("holds files");
    assertThatThrownBy(() -> mount(file)).hasMessageContaining("is not a folder");
    assertThat(file).hasContent("mine");
  }

  @Test
  void aPlainFolderIsNotStopped() throws IOException {
    try (ScratchDisk disk = mount(folder)) {
      Linux.unmount(folder, true);

      assertRefusesTheCut(disk);
      assertWorks(folder);
    }
    assertThat(folder.resolve("alive")).exists();
  }

  @Test
  void anImageInItsPlaceIsNeitherStoppedNorUnmounted() throws IOException {
    ScratchDisk disk = mount(folder);
    Linux.unmount(folder, true);
    try (ScratchDisk other = mount(folder)) {
      try (disk) {
        assertRefusesTheCut(disk);
        assertWorks(other.folder());
      }
      assertThat(other.folder().resolve("alive")).hasContent("yes");
    }
  }

  @Test
  void anImageOnTopIsNotStopped() throws IOException {
    try (ScratchDisk other = mount(outer.folder().resolve("other"));
        ScratchDisk disk = mount(folder)) {
      Path device = Path.of(Files.getFileStore(other.folder()).name());
      Linux.mount(device, folder, "ext4", "");
      try {
        assertRefusesTheCut(disk);
        assertWorks(other.folder());
      } finally {
        Linux.unmount(folder, true);
      }
      assertWorks(folder);
    }
  }

  @Test
  void aLinkIntoAnotherImageIsNotFollowedToAStop() throws IOException {
    try (ScratchDisk other = mount(outer.folder().resolve("other"));
        ScratchDisk disk = mount(folder)) {
      Linux.unmount(folder, true);
      Files.delete(folder);
      Files.createSymbolicLink(folder, other.folder());

      assertRefusesTheCut(disk);
      assertWorks(other.folder());
    }
    assertThat(folder).isSymbolicLink();
  }

  @Test
  void theEndKillsOnlyWhatTheCommandsStartedAndNamesAnotherHolder() throws Exception {
    ProcessBuilder waiter = new ProcessBuilder("cat").directory(folder.toFile());
    Process stranger = null;
    try {
      Process own;
      try (ScratchDisk disk = mount(folder)) {
        stranger = running(waiter);
        waiter.environment().putAll(disk.variables());
        own = running(waiter);
      }

      assertThat(own.waitFor()).isNotZero();
      assertThat(stranger.isAlive()).isTrue();
      assertThat(warnings).singleElement().asString().contains("cat (process " + stranger.pid());
      assertThat(folder).doesNotExist();
    } finally {
      if (stranger != null) {
        stranger.destroyForcibly().waitFor();
      }
    }
  }

  /** A process shows its environment only once its program runs, which the echo proves. */
  private static Process running(ProcessBuilder cat) throws IOException {
    Process process = cat.start();
    process.getOutputStream().write('\n');
    process.getOutputStream().flush();
    assertThat(process.getInputStream().read()).isEqualTo('\n');
    return process;
  }

  @Test
  void aWriterWithoutTheEnvironmentIsKnownButNotAsOneToKill() throws IOException {
    try (ScratchDisk disk = mount(folder)) {
      Process writer =
          running(new ProcessBuilder("cat").redirectError(folder.resolve("log").toFile()));
      try {
        assertThat(disk.users.writers()).contains(writer.toHandle());
        assertThat(disk.users.startedHolders()).isEmpty();
      } finally {
        ProcessTree.kill(writer);
      }
    }
  }

  @Test
  void aDataFileOutsideTheDiskIsSeenButALogIsNot() throws Exception {
    Path data = Files.write(outer.folder().resolve("data"), new byte[8192]);
    Path log = Files.write(outer.folder().resolve("log"), new byte[8192]);
    try (ScratchDisk disk = mount(folder)) {
      holdOpen(disk, "3>own 4>>" + log);
      assertThat(disk.users.openFiles(Instant.EPOCH).dataElsewhere()).isEmpty();

      holdOpen(disk, "3>own 4<>" + data);
      assertThat(disk.users.openFiles(Instant.EPOCH).dataElsewhere())
          .get()
          .asString()
          .endsWith("writes to " + data);
    }
  }

  private static void holdOpen(ScratchDisk disk, String redirections) throws IOException {
    String line = "exec %s; echo; read -r unused".formatted(redirections);
    Process holder = new ShellCommand(line, disk.folder(), disk.variables()).builder().start();
    assertThat(holder.getInputStream().read()).isEqualTo('\n');
  }
}
