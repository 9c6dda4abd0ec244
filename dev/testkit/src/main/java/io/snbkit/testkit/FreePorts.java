package io.snbkit.testkit;

import java.io.IOException;
import java.net.BindException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Reserves loopback ports for servers that start later, or more than once.
 *
 * <p>A port that the system chose could go to another test as soon as it is closed. So these lie
 * below the range that the system chooses from. A datagram socket of the same number keeps the
 * other test JVMs from taking one, until this JVM ends.
 */
public final class FreePorts {
  private static final int FIRST = 22_000;
  private static final int END = 32_000;
  private static final int ATTEMPTS = 1000;
  private static final List<DatagramSocket> CLAIMS = new ArrayList<>();

  private FreePorts() {}

  public static int reserve() throws IOException {
    return reserve(1);
  }

  /** Returns the first of {@code count} ports in a row. */
  public static synchronized int reserve(int count) throws IOException {
    InetAddress loopback = InetAddress.getLoopbackAddress();
    for (int attempt = 1; ; attempt++) {
      int first = ThreadLocalRandom.current().nextInt(FIRST, END - count);
      try {
        for (int port = first; port < first + count; port++) {
          // The claim comes first, so that the trial never takes a port from its owner.
          CLAIMS.add(new DatagramSocket(port, loopback));
          new ServerSocket(port, 1, loopback).close();
        }
        return first;
      } catch (BindException e) {
        if (attempt == ATTEMPTS) {
          throw e;
        }
      }
    }
  }
}
