package io.snbkit.audit.power;

import com.sun.jna.Library;
import com.sun.jna.Native;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Map;

/**
 * Makes the system calls that Java lacks. Every number and layout in this package is the same on
 * x86-64 and on arm64. JNA is loaded with this class, and so only when a disk is made.
 */
final class Linux {
  static final int READ_WRITE = 02;
  static final int EXCLUSIVE = 0200;

  private static final int NON_BLOCKING = 04000;
  private static final int CLOSE_ON_EXEC = 02000000;
  private static final int BUSY = 16;

  private static final int NO_SET_ID_AND_NO_DEVICES = 0x2 | 0x4;
  private static final int DETACH = 0x2;
  private static final int NO_FOLLOW = 0x8;

  private static final int OF_THE_DESCRIPTOR = 0x1000;
  private static final int STATX_BASIC = 0x7ff;
  private static final int STATX_BYTES = 256;
  private static final int STATX_INODE = 32;
  private static final int STATX_OWN_DEVICE = 128;
  private static final int STATX_DEVICE = 136;

  // Paths must reach the kernel as the same bytes that Java's own calls would send.
  private static final Calls C =
      Native.load(
          "c",
          Calls.class,
          Map.of(Library.OPTION_STRING_ENCODING, System.getProperty("sun.jnu.encoding", "UTF-8")));

  private Linux() {}

  /** Declares the functions of the C library. */
  public interface Calls extends Library {
    int open(String path, int flags);

    int close(int descriptor);

    int ioctl(int descriptor, long request, long argument);

    int ioctl(int descriptor, long request, ByteBuffer argument);

    int statx(int descriptor, String path, int flags, int wanted, ByteBuffer status);

    int syncfs(int descriptor);

    int mount(String device, String folder, String type, long flags, String options);

    int umount2(String folder, int flags);

    String strerror(int number);
  }

  /** Means that a device or a file system is in use. */
  static final class BusyException extends IOException {
    private static final long serialVersionUID = 1L;

    BusyException(String message) {
      super(message);
    }
  }

  /**
   * Identifies an open file.
   *
   * @param device the device of the file system that holds it
   * @param ownDevice the device that it stands for, if it is a device file
   */
  record Status(long device, long inode, long ownDevice) {}

  /** Holds a file open, so that every call reaches that file whatever becomes of its path. */
  record Descriptor(int number) implements Closeable {
    Status status() throws IOException {
      ByteBuffer status = buffer(STATX_BYTES);
      check("statx", C.statx(number, "", OF_THE_DESCRIPTOR, STATX_BASIC, status));
      return new Status(
          device(status.getInt(STATX_DEVICE), status.getInt(STATX_DEVICE + Integer.BYTES)),
          status.getLong(STATX_INODE),
          device(status.getInt(STATX_OWN_DEVICE), status.getInt(STATX_OWN_DEVICE + Integer.BYTES)));
    }

    int control(long request, long argument) throws IOException {
      return check("ioctl", C.ioctl(number, request, argument));
    }

    void control(long request, ByteBuffer argument) throws IOException {
      check("ioctl", C.ioctl(number, request, argument));
    }

    void syncFileSystem() throws IOException {
      check("syncfs", C.syncfs(number));
    }

    @Override
    public void close() {
      C.close(number);
    }
  }

  static Descriptor open(Path file, int flags) throws IOException {
    return new Descriptor(check("open " + file, C.open(file.toString(), flags | CLOSE_ON_EXEC)));
  }

  /** The dot refuses anything but a folder, for which the two platforms have different flags. */
  static Descriptor openFolder(Path folder) throws IOException {
    return open(folder.resolve("."), NON_BLOCKING);
  }

  static void mount(Path device, Path folder, String type, String options) throws IOException {
    check(
        "mount",
        C.mount(device.toString(), folder.toString(), type, NO_SET_ID_AND_NO_DEVICES, options));
  }

  /** A lazy unmount frees the folder at once, and the device when its last user has gone. */
  static void unmount(Path folder, boolean lazily) throws IOException {
    check("umount", C.umount2(folder.toString(), NO_FOLLOW | (lazily ? DETACH : 0)));
  }

  static ByteBuffer buffer(int bytes) {
    return ByteBuffer.allocate(bytes).order(ByteOrder.nativeOrder());
  }

  /** Packs a device's two numbers into one, as {@code stat} and the loop driver both do. */
  static long device(long major, long minor) {
    return (minor & 0xff) | (major << 8) | ((minor & ~0xff) << 12);
  }

  private static int check(String call, int result) throws IOException {
    if (result >= 0) {
      return result;
    }
    int error = Native.getLastError();
    String message = call + ": " + C.strerror(error);
    throw error == BUSY ? new BusyException(message) : new IOException(message);
  }
}
