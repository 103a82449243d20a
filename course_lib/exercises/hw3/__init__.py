"""Homework 3: decision theory."""
