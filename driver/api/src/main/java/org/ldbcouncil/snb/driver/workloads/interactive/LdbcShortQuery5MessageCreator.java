package org.ldbcouncil.snb.driver.workloads.interactive;

import org.ldbcouncil.snb.driver.Operation;

public class LdbcShortQuery5MessageCreator extends Operation<LdbcShortQuery5MessageCreatorResult> {
  private final long messageIdCreator;

  public LdbcShortQuery5MessageCreator(long messageIdCreator) {
    this.messageIdCreator = messageIdCreator;
  }

  public long getMessageIdCreator() {
    return messageIdCreator;
  }
}
