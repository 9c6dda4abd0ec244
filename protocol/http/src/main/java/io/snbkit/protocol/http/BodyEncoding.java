package io.snbkit.protocol.http;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The encodings of an operation's request and answer, and the headers that choose among them. */
public enum BodyEncoding {
  JSON(Routes.JSON),
  PROTOBUF("application/x-protobuf");

  /** With this header of an answer, a server says which bodies it takes. */
  public static final String OFFER_HEADER = "Accept-Post";

  /** The value of {@link #OFFER_HEADER} for a server that takes both. */
  public static final String OFFER = JSON.mediaType + ", " + PROTOBUF.mediaType;

  private static final Pattern QUALITY =
      Pattern.compile("(?i);\\s*q=([01](?:\\.\\d{0,3})?|\\.\\d{1,3})\\s*(?:;|$)");

  private final String mediaType;

  BodyEncoding(String mediaType) {
    this.mediaType = mediaType;
  }

  public String mediaType() {
    return mediaType;
  }

  /** Reads a Content-Type. Any other type means JSON too, since curl labels JSON as a form. */
  public static BodyEncoding of(@Nullable String contentType) {
    if (contentType == null || contentType.equals(JSON.mediaType)) {
      return JSON;
    }
    return contentType.equals(PROTOBUF.mediaType) || bare(contentType).equals(PROTOBUF.mediaType)
        ? PROTOBUF
        : JSON;
  }

  /** Reads {@link #OFFER_HEADER}. A wildcard there promises nothing. */
  public static boolean offersProtobuf(@Nullable String offer) {
    return offer != null && (offer.equals(OFFER) || PROTOBUF.rangeIn(offer).isNamedAndAllowed());
  }

  /**
   * Chooses by an Accept header: the higher quality wins, then the more specific range. Where the
   * header does not decide, or allows neither, the answer has the encoding of the request.
   */
  public static BodyEncoding ofAnswer(@Nullable String accept, BodyEncoding request) {
    if (accept == null) {
      return request;
    }
    BodyEncoding other = request == JSON ? PROTOBUF : JSON;
    return other.rangeIn(accept).outranks(request.rangeIn(accept)) ? other : request;
  }

  /** The specificity is 2 for a type's own name, and lower for the two wildcards. */
  private record Range(double quality, int specificity) {
    boolean isNamedAndAllowed() {
      return specificity == 2 && quality > 0;
    }

    boolean outranks(Range other) {
      return quality == other.quality
          ? quality > 0 && specificity > other.specificity
          : quality > other.quality;
    }
  }

  /** Finds the most specific range of a header that covers this encoding. */
  private Range rangeIn(String header) {
    List<String> covering = List.of("*/*", "application/*", mediaType);
    Range best = new Range(0, -1);
    for (String range : header.split(",", -1)) {
      int specificity = covering.indexOf(bare(range));
      if (specificity > best.specificity()) {
        Matcher quality = QUALITY.matcher(range);
        best = new Range(quality.find() ? Double.parseDouble(quality.group(1)) : 1, specificity);
      }
    }
    return best;
  }

  private static String bare(String type) {
    return type.split(";", 2)[0].strip().toLowerCase(Locale.ROOT);
  }
}
