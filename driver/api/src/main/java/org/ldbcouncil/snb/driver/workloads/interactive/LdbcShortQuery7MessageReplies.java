package org.ldbcouncil.snb.driver.workloads.interactive;

import java.util.List;
import org.ldbcouncil.snb.driver.Operation;

public class LdbcShortQuery7MessageReplies
    extends Operation<List<LdbcShortQuery7MessageRepliesResult>> {
  private final long messageRepliesId;

  public LdbcShortQuery7MessageReplies(long messageRepliesId) {
    this.messageRepliesId = messageRepliesId;
  }

  public long getMessageRepliesId() {
    return messageRepliesId;
  }
}
