"""LTI 1.3, as a tool: launches and Deep Linking, the roster, and scores. It needs the extra `lti`."""
