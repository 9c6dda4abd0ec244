package org.ldbcouncil.snb.driver.control;

public interface DriverConfiguration {}
