"""Homework 6: ridge and the lasso."""
