ALTER TABLE snb.place ADD PRIMARY KEY (id);
ALTER TABLE snb.organisation ADD PRIMARY KEY (id);
ALTER TABLE snb.tag_class ADD PRIMARY KEY (id);
ALTER TABLE snb.tag ADD PRIMARY KEY (id);
ALTER TABLE snb.person ADD PRIMARY KEY (id);
ALTER TABLE snb.forum ADD PRIMARY KEY (id);
ALTER TABLE snb.message ADD PRIMARY KEY (id);
ALTER TABLE snb.knows ADD PRIMARY KEY (person_id, friend_id);
ALTER TABLE snb.likes ADD PRIMARY KEY (message_id, person_id);
ALTER TABLE snb.membership ADD PRIMARY KEY (forum_id, person_id);
ALTER TABLE snb.interest ADD PRIMARY KEY (person_id, tag_id);
ALTER TABLE snb.study ADD PRIMARY KEY (person_id, university_id, class_year);
ALTER TABLE snb.job ADD PRIMARY KEY (person_id, company_id, work_from);
ALTER TABLE snb.forum_tag ADD PRIMARY KEY (forum_id, tag_id);
ALTER TABLE snb.message_tag ADD PRIMARY KEY (message_id, tag_id);

CREATE INDEX place_by_name ON snb.place (name);
CREATE INDEX organisation_by_place ON snb.organisation (place_id);
CREATE INDEX job_by_company ON snb.job (company_id);
CREATE INDEX tag_by_name ON snb.tag (name);
CREATE INDEX person_by_first_name ON snb.person (first_name);
CREATE INDEX forum_by_moderator ON snb.forum (moderator_id);
CREATE INDEX likes_by_person ON snb.likes (person_id);
CREATE INDEX membership_by_person ON snb.membership (person_id, join_date) INCLUDE (forum_id);
CREATE INDEX message_tag_by_tag ON snb.message_tag (tag_id, message_id);
CREATE INDEX message_by_creator ON snb.message (creator_id, creation_date DESC, id) INCLUDE (forum_id);
CREATE INDEX message_by_country ON snb.message (country_id, creation_date) INCLUDE (creator_id);
CREATE INDEX post_reply_by_creator ON snb.message (creator_id) INCLUDE (id, parent_id) WHERE parent_is_post;
CREATE INDEX post_by_forum ON snb.message (forum_id, creator_id) WHERE forum_id IS NOT NULL;
CREATE INDEX reply_by_parent ON snb.message (parent_id) WHERE parent_id IS NOT NULL;
CREATE INDEX reply_by_persons ON snb.message (parent_creator_id, creator_id)
  INCLUDE (parent_is_post) WHERE parent_creator_id IS NOT NULL;

-- Without statistics, checking the foreign keys may take a quadratic plan.
ANALYZE snb.person;
ANALYZE snb.forum;
ANALYZE snb.message;
