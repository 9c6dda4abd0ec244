package io.snbkit.grpc.internal;

import io.grpc.netty.shaded.io.netty.buffer.ByteBuf;
import io.grpc.netty.shaded.io.netty.buffer.Unpooled;
import io.grpc.netty.shaded.io.netty.buffer.UnpooledByteBufAllocator;
import io.grpc.netty.shaded.io.netty.channel.ChannelHandlerContext;
import io.grpc.netty.shaded.io.netty.channel.ChannelInboundHandlerAdapter;
import io.grpc.netty.shaded.io.netty.channel.embedded.EmbeddedChannel;
import io.grpc.netty.shaded.io.netty.handler.codec.http2.DefaultHttp2FrameReader;
import io.grpc.netty.shaded.io.netty.handler.codec.http2.DefaultHttp2HeadersDecoder;
import io.grpc.netty.shaded.io.netty.handler.codec.http2.DefaultHttp2HeadersEncoder;
import io.grpc.netty.shaded.io.netty.handler.codec.http2.Http2CodecUtil;
import io.grpc.netty.shaded.io.netty.handler.codec.http2.Http2Error;
import io.grpc.netty.shaded.io.netty.handler.codec.http2.Http2Exception;
import io.grpc.netty.shaded.io.netty.handler.codec.http2.Http2Flags;
import io.grpc.netty.shaded.io.netty.handler.codec.http2.Http2FrameAdapter;
import io.grpc.netty.shaded.io.netty.handler.codec.http2.Http2FrameTypes;
import io.grpc.netty.shaded.io.netty.handler.codec.http2.Http2Headers;
import io.grpc.netty.shaded.io.netty.handler.codec.http2.Http2Settings;
import java.io.IOException;
import java.util.Objects;

/**
 * The client's end of an HTTP/2 connection that has one stream at a time, and no thread of its own.
 * The caller writes and reads the socket, which saves a hand-off to an event loop and one back.
 *
 * <p>Netty parses and checks the frames, and does HPACK. This class keeps the flow-control windows,
 * and acknowledges settings and pings. After an {@link IOException} it is of no further use.
 */
final class Http2Connection {
  private static final int FRAME_BYTES = Http2CodecUtil.DEFAULT_MAX_FRAME_SIZE;
  // A part of a frame and a whole TLS record fit, so that TLS never holds back what it has read.
  private static final int INPUT_BYTES = 3 * FRAME_BYTES;
  private static final int RECEIVE_WINDOW = 4 << 20;
  // The acknowledgements of this much fit in any socket's buffer, so sending them never waits.
  private static final int MAX_IDLE_BYTES = 4 << 10;
  private static final int TYPE_OFFSET = 3;
  private static final int CONNECTION = Http2CodecUtil.CONNECTION_STREAM_ID;
  private static final ChannelHandlerContext HEAP_CONTEXT = heapContext();

  private final BlockingSocket socket;
  private final DefaultHttp2FrameReader reader =
      new DefaultHttp2FrameReader(
          new DefaultHttp2HeadersDecoder(true, GrpcTransport.MAX_TRAILER_BYTES));
  private final DefaultHttp2HeadersEncoder hpack = new DefaultHttp2HeadersEncoder();
  private final Frames frames = new Frames();
  private final ByteBuf input = Unpooled.wrappedBuffer(new byte[INPUT_BYTES]).clear();
  private final ByteBuf output = Unpooled.buffer();
  private final Windows connectionWindows = new Windows(CONNECTION);
  private Windows streamWindows = new Windows(-1);
  private StreamAnswers stream = new StreamAnswers();
  private int initialSendWindow = Http2CodecUtil.DEFAULT_WINDOW_SIZE;
  private int idleBytes;
  private boolean greeted;
  private boolean retired;

  Http2Connection(BlockingSocket socket) {
    this.socket = socket;
  }

  /** Netty's reader wants a channel's context, but takes only a buffer allocator from it. */
  private static ChannelHandlerContext heapContext() {
    EmbeddedChannel channel = new EmbeddedChannel(new ChannelInboundHandlerAdapter());
    channel.config().setAllocator(new UnpooledByteBufAllocator(false));
    return channel.pipeline().firstContext();
  }

  /** Waits for the server's settings, so that no call is sent to a port of another protocol. */
  void greet() throws IOException {
    output.writeBytes(Http2CodecUtil.connectionPrefaceBuf());
    Http2Settings settings =
        new Http2Settings()
            .pushEnabled(false)
            .initialWindowSize(RECEIVE_WINDOW)
            .maxHeaderListSize(GrpcTransport.MAX_TRAILER_BYTES);
    int length = settings.size() * Http2CodecUtil.SETTING_ENTRY_LENGTH;
    frame(Http2FrameTypes.SETTINGS, 0, CONNECTION, length);
    settings.forEach((key, value) -> output.writeChar(key).writeInt(value.intValue()));
    grant(CONNECTION, RECEIVE_WINDOW - Http2CodecUtil.DEFAULT_WINDOW_SIZE);
    flush();
    while (input.writerIndex() <= TYPE_OFFSET) {
      socket.read(input);
    }
    if (input.getByte(TYPE_OFFSET) != Http2FrameTypes.SETTINGS) {
      throw BlockingSocket.notGrpc();
    }
    handleInput();
    while (!greeted) {
      receive();
    }
  }

  /** Cancels the present stream, if there is one, and starts another with the next bytes sent. */
  void startStream(Http2Headers headers, StreamAnswers answers) throws IOException {
    if (streamWindows.id > 0) {
      frame(Http2FrameTypes.RST_STREAM, 0, streamWindows.id, Integer.BYTES)
          .writeInt((int) Http2Error.CANCEL.code());
    }
    stream = answers;
    streamWindows = new Windows(streamWindows.id + 2);
    streamWindows.sendable = initialSendWindow;
    ByteBuf block = Unpooled.buffer();
    try {
      hpack.encodeHeaders(streamWindows.id, headers, block);
    } catch (Http2Exception e) {
      throw new IOException(e);
    }
    // The longest token takes only a quarter of a frame.
    frame(Http2FrameTypes.HEADERS, Http2Flags.END_HEADERS, streamWindows.id, block.readableBytes())
        .writeBytes(block);
  }

  /** Sends the bytes on the stream as its windows allow, and gives up if the stream ends. */
  void send(byte[] bytes) throws IOException {
    idleBytes = 0;
    int sent = 0;
    while (sent < bytes.length && !stream.hasEnded()) {
      long window = Math.min(connectionWindows.sendable, streamWindows.sendable);
      int length = (int) Math.min(window, Math.min(FRAME_BYTES, bytes.length - sent));
      if (length > 0) {
        frame(Http2FrameTypes.DATA, 0, streamWindows.id, length).writeBytes(bytes, sent, length);
        connectionWindows.sendable -= length;
        streamWindows.sendable -= length;
        sent += length;
        flush();
      } else {
        receive();
      }
    }
  }

  /** Waits for bytes from the server, and handles the frames that they complete. */
  void receive() throws IOException {
    flush();
    socket.read(input);
    handleInput();
  }

  /** Handles what the server has sent since the last call, without waiting for more. */
  void catchUp() throws IOException {
    for (int count = socket.poll(input); count > 0; count = socket.poll(input)) {
      idleBytes += count;
      if (idleBytes > MAX_IDLE_BYTES) {
        throw new IOException("the server sends too much to an idle connection");
      }
      handleInput();
    }
  }

  /** Returns whether the server has asked for no further streams on this connection. */
  boolean isRetired() {
    return retired;
  }

  private void handleInput() throws IOException {
    try {
      reader.readFrame(HEAP_CONTEXT, input, frames);
    } catch (Http2Exception e) {
      throw new IOException("the server breaks HTTP/2: " + e.getMessage());
    }
    input.discardReadBytes();
    flush();
  }

  private void flush() throws IOException {
    if (output.isReadable()) {
      socket.write(output);
    }
  }

  /** Writes a frame's header, and returns the buffer for its payload. */
  private ByteBuf frame(byte type, int flags, int streamId, int length) {
    return output.writeInt(length << Byte.SIZE | type).writeByte(flags).writeInt(streamId);
  }

  private void grant(int streamId, int bytes) {
    frame(Http2FrameTypes.WINDOW_UPDATE, 0, streamId, Integer.BYTES).writeInt(bytes);
  }

  /** The flow-control windows of a stream or of the connection, in both directions. */
  private final class Windows {
    final int id;
    long sendable = Http2CodecUtil.DEFAULT_WINDOW_SIZE;
    private int received;

    Windows(int id) {
      this.id = id;
    }

    void countReceived(int bytes) {
      received += bytes;
      if (received >= RECEIVE_WINDOW / 2) {
        grant(id, received);
        received = 0;
      }
    }
  }

  /** Takes the server's frames. Those of a cancelled stream count only for the connection. */
  private final class Frames extends Http2FrameAdapter {
    private boolean isOpen(int streamId) {
      return streamId == streamWindows.id && !stream.hasEnded();
    }

    @Override
    public int onDataRead(
        ChannelHandlerContext context, int streamId, ByteBuf data, int padding, boolean last) {
      int bytes = data.readableBytes() + padding;
      connectionWindows.countReceived(bytes);
      if (isOpen(streamId)) {
        streamWindows.countReceived(bytes);
        stream.onData(data, last);
      }
      return bytes;
    }

    @Override
    public void onHeadersRead(
        ChannelHandlerContext context,
        int streamId,
        Http2Headers headers,
        int padding,
        boolean last) {
      if (isOpen(streamId)) {
        stream.onHeaders(headers, last);
      }
    }

    @Override
    public void onHeadersRead(
        ChannelHandlerContext context,
        int streamId,
        Http2Headers headers,
        int dependency,
        short weight,
        boolean exclusive,
        int padding,
        boolean last) {
      onHeadersRead(context, streamId, headers, padding, last);
    }

    @Override
    public void onRstStreamRead(ChannelHandlerContext context, int streamId, long error) {
      if (isOpen(streamId)) {
        stream.onReset("RST_STREAM", error, error == Http2Error.REFUSED_STREAM.code());
      }
    }

    @Override
    public void onGoAwayRead(
        ChannelHandlerContext context, int lastStreamId, long error, ByteBuf debugData) {
      retired = true;
      if (streamWindows.id > lastStreamId) {
        // After an error, older servers on Netty leave out streams that they have processed.
        stream.onReset("GOAWAY", error, error == Http2Error.NO_ERROR.code());
      }
    }

    @Override
    public void onSettingsRead(ChannelHandlerContext context, Http2Settings settings)
        throws Http2Exception {
      int window = Objects.requireNonNullElse(settings.initialWindowSize(), initialSendWindow);
      streamWindows.sendable += window - initialSendWindow;
      initialSendWindow = window;
      Long tableSize = settings.headerTableSize();
      if (tableSize != null) {
        hpack.maxHeaderTableSize(tableSize);
      }
      frame(Http2FrameTypes.SETTINGS, Http2Flags.ACK, CONNECTION, 0);
      greeted = true;
    }

    @Override
    public void onPingRead(ChannelHandlerContext context, long data) {
      frame(Http2FrameTypes.PING, Http2Flags.ACK, CONNECTION, Long.BYTES).writeLong(data);
    }

    @Override
    public void onWindowUpdateRead(ChannelHandlerContext context, int streamId, int bytes) {
      if (streamId == CONNECTION) {
        connectionWindows.sendable += bytes;
      } else if (isOpen(streamId)) {
        streamWindows.sendable += bytes;
      }
    }
  }
}
