"""Test the declarations themselves, before students meet them."""
