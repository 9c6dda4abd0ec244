-- Each statement adds one key, because a reload skips the keys that the database already has.
ALTER TABLE snb.place ADD FOREIGN KEY (part_of_id) REFERENCES snb.place;
ALTER TABLE snb.organisation ADD FOREIGN KEY (place_id) REFERENCES snb.place;
ALTER TABLE snb.tag_class ADD FOREIGN KEY (parent_id) REFERENCES snb.tag_class;
ALTER TABLE snb.tag ADD FOREIGN KEY (class_id) REFERENCES snb.tag_class;
ALTER TABLE snb.person ADD FOREIGN KEY (city_id) REFERENCES snb.place;
ALTER TABLE snb.forum ADD FOREIGN KEY (moderator_id) REFERENCES snb.person;
ALTER TABLE snb.message ADD FOREIGN KEY (creator_id) REFERENCES snb.person;
ALTER TABLE snb.message ADD FOREIGN KEY (country_id) REFERENCES snb.place;
ALTER TABLE snb.message ADD FOREIGN KEY (forum_id) REFERENCES snb.forum;
ALTER TABLE snb.message ADD FOREIGN KEY (parent_id) REFERENCES snb.message;
-- The friend needs no foreign key, since the row for the other direction checks that person.
ALTER TABLE snb.knows ADD FOREIGN KEY (person_id) REFERENCES snb.person;
ALTER TABLE snb.likes ADD FOREIGN KEY (person_id) REFERENCES snb.person;
ALTER TABLE snb.likes ADD FOREIGN KEY (message_id) REFERENCES snb.message;
ALTER TABLE snb.membership ADD FOREIGN KEY (forum_id) REFERENCES snb.forum;
ALTER TABLE snb.membership ADD FOREIGN KEY (person_id) REFERENCES snb.person;
ALTER TABLE snb.interest ADD FOREIGN KEY (person_id) REFERENCES snb.person ON DELETE CASCADE;
ALTER TABLE snb.interest ADD FOREIGN KEY (tag_id) REFERENCES snb.tag;
ALTER TABLE snb.study ADD FOREIGN KEY (person_id) REFERENCES snb.person ON DELETE CASCADE;
ALTER TABLE snb.study ADD FOREIGN KEY (university_id) REFERENCES snb.organisation;
ALTER TABLE snb.job ADD FOREIGN KEY (person_id) REFERENCES snb.person ON DELETE CASCADE;
ALTER TABLE snb.job ADD FOREIGN KEY (company_id) REFERENCES snb.organisation;
ALTER TABLE snb.forum_tag ADD FOREIGN KEY (forum_id) REFERENCES snb.forum ON DELETE CASCADE;
ALTER TABLE snb.forum_tag ADD FOREIGN KEY (tag_id) REFERENCES snb.tag;
ALTER TABLE snb.message_tag ADD FOREIGN KEY (message_id) REFERENCES snb.message ON DELETE CASCADE;
ALTER TABLE snb.message_tag ADD FOREIGN KEY (tag_id) REFERENCES snb.tag;

ALTER TABLE snb.person ALTER added SET DEFAULT true;
ALTER TABLE snb.forum ALTER added SET DEFAULT true;
ALTER TABLE snb.message ALTER added SET DEFAULT true;
ALTER TABLE snb.knows ALTER added SET DEFAULT true;
ALTER TABLE snb.likes ALTER added SET DEFAULT true;
ALTER TABLE snb.membership ALTER added SET DEFAULT true;
