"""Homework 2: nearest neighbours."""
